from arcadia.engine.secrecy import Knowledge
from tests.playing import Paris, man
from turns.rivals import rivals_sheets


def test_a_rival_who_has_stopped_writing_drifts_to_the_country_and_comes_back():
    paris = Paris(man("Armand"))
    paris.man("Armand").temperament, paris.man("Armand").months_absent = "scholar", 1
    seen = []
    for _ in range(3):
        knowledge = Knowledge(paris.month.world.snapshot(), paris.month.tables)
        paris.script.sheets["Armand"] = rivals_sheets(paris.date, knowledge, paris.month.tables, "seed").get("Armand")
        seen.append(paris.play()["Armand"]["whereabouts"])
    assert seen == ["paris", "country", "paris"]
