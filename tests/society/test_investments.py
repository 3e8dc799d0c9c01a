import pytest

from society.models.investments import Investment
from society.rules.investments import pay_out
from tests.playing import man, order, play


def investing(kind, blocks=1, cash=5000, month="1626-03", **given):
    return play(man("Armand", cash=cash, affairs=order("invest", kind=kind, blocks=blocks), **given), month=month)


@pytest.mark.parametrize(
    ("kind", "brigades", "result", "gain"),
    [
        *(("arms", brigades, 3, gain) for brigades, gain in {2: -500, 3: -200, 4: 200, 5: 500}.items()),
        *(("finance", brigades, 3, gain) for brigades, gain in {2: 300, 3: 100, 4: -100, 5: -300}.items()),
        *(("commerce", 3, br, gain) for br, gain in {1: 400, 2: 200, 3: 100, 4: -100, 5: -200, 6: -400}.items()),
    ],
)
def test_each_return(kind, brigades, result, gain):
    paris = investing(kind)
    pay_out(paris.month, brigades, result)
    assert paris["Armand"]["cash"] == 5000 - 8 + gain
    assert paris.month.world.all(Investment) == []


@pytest.mark.parametrize(("in_hand", "after"), [(499, 499), (500, 1000)])
def test_a_loss_must_be_made_good_or_the_stake_is_gone(in_hand, after):
    paris = investing("arms", cash=1008 + in_hand)
    pay_out(paris.month, 2, 3)
    assert paris["Armand"]["cash"] == after


@pytest.mark.parametrize(
    ("month", "cash"), [("1626-02", 4992), ("1626-03", 3992), ("1626-05", 3992), ("1626-06", 4992)]
)
def test_investments_are_made_only_in_spring(month, cash):
    assert investing("arms", month=month)["Armand"]["cash"] == cash


def test_at_most_five_blocks_a_year():
    paris = investing("arms", blocks=3, cash=9000).play()
    assert [each.stake for each in paris.month.world.all(Investment)] == [3000]
    assert "from 1 to 2 blocks" in paris.report("Armand")


def test_the_bankers_settle_in_september():
    paris = investing("arms", month="1626-05")
    for _ in range(3):
        assert paris.play().month.world.all(Investment)
    assert paris.play().month.world.all(Investment) == []
    assert "MarketsSettled" in paris.news()


def test_investments_pass_to_the_heir():
    affairs = [order("invest", kind="arms", blocks=1), order("will", heir="Blaise"), order("retire")]
    paris = play(man("Armand", affairs=affairs), man("Blaise"), month="1626-03")
    assert [(each.investor.name, each.stake) for each in paris.month.world.all(Investment)] == [("Blaise", 1000)]
