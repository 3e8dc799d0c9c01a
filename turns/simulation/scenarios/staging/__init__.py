"""How each chapter sets a scenario's stage and reads its facts. A module here defines any of:

    stage(month, scenario)      add its rows, once the characters exist; `ORDER` (default 50) sorts the modules
    reword(month, name, sheet)  a man's sheet, with the file's looser spellings put as the API has them
    facts(month, man)           what `[[expect]]` can ask of a man after the last month

In a scenario every key is the name itself, so people need no translating.
"""
