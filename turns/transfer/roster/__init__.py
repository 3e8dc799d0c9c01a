"""The town as a workbook, in and out.

`spreadsheets` reads a file's grids, `columns` finds a table of one of the `kinds` in each, and `arrival` lays them over
the world. What it cannot recognise becomes a question in the `glossary`.
"""
