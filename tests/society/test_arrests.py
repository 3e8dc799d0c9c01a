import pytest

from characters.models import Charge
from society.rules.misdeeds import conceal
from society.rules.offices import COMMISSIONER
from tests.playing import Paris, man, order, play
from tests.society.dock import VERDICT

DENOUNCE = order("denounce", accused="Armand", charge="blasphemy")


def accused(paris):
    return [charge.accused.name for charge in paris.month.world.all(Charge)]


@pytest.mark.parametrize(("roll", "charged"), [(7, []), (8, ["Armand"])])
def test_an_npc_commissioner_acts_on_eight(roll, charged):
    paris = play(man("Armand"), man("Blaise", affairs=DENOUNCE), dice={"denunciation": roll})
    assert accused(paris) == charged
    assert "Blaise" not in paris.report("Armand")


@pytest.mark.parametrize(("policy", "roll", "charged"), [("accept", 2, ["Armand"]), ("refuse", 12, [])])
def test_a_player_commissioner_decides(policy, roll, charged):
    commissioner = man("Denis", office=COMMISSIONER, policy={"denunciation": policy})
    assert (
        accused(play(man("Armand"), man("Blaise", affairs=DENOUNCE), commissioner, dice={"denunciation": roll}))
        == charged
    )


def test_a_man_is_denounced_once_a_month_by_each_informer():
    assert accused(play(man("Armand"), man("Blaise", affairs=[DENOUNCE] * 2), dice={"denunciation": [2, 12]})) == []


def test_the_commissioner_arrests_once_a_month_and_the_trial_is_the_next():
    arrests = [order("arrest", accused=name, charge="stealing") for name in ("Armand", "Blaise")]
    paris = play(man("Armand"), man("Blaise"), man("Denis", office=COMMISSIONER, affairs=arrests))
    assert accused(paris) == ["Armand"]
    assert "Acquitted" in paris.play({VERDICT: 2}).told("Armand")


def test_nobody_else_arrests():
    assert "Only the Commissioner" in Paris(man("Armand"), man("Blaise")).refusal(
        "Blaise", "arrest", accused="Armand", charge="arson"
    )


def test_nobody_is_arrested_twice_in_a_year():
    paris = Paris(man("Armand", sl=2), man("Blaise", affairs=DENOUNCE))
    assert [n for n in range(13) if "Arrested" in paris.play({"denunciation": 12}).told("Armand")] == [0, 12]


@pytest.mark.parametrize(("misdeed", "guilty"), [("blasphemy", True), ("treason", False)])
def test_a_lucky_accusation_finds_him_actually_guilty(misdeed, guilty):
    paris = Paris(man("Armand"), man("Blaise", affairs=DENOUNCE))
    conceal(paris.month, paris.man("Armand"), misdeed)
    assert [charge.guilty for charge in paris.play({"denunciation": 12}).month.world.all(Charge)] == [guilty]
