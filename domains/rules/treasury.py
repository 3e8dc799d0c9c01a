"""Every sou that moves is a line of its holding's accounts."""

from collections import defaultdict

from msgspec import Struct

from characters.month import Month, RuleState
from characters.order import Refusal
from domains.models import Holding

ACCOUNTS = "accounts"


class Item(Struct, frozen=True):
    reason: str
    sous: int


class Accounts(Struct, frozen=True):
    items: list[Item]
    balance: int


class Books(RuleState):
    """This month's items, by holding."""

    def __init__(self) -> None:
        self.items: dict[str, list[Item]] = defaultdict(list)


def receive(month: Month, holding: Holding, sous: int, reason: str) -> None:
    if sous:
        holding.treasury += sous
        month.state(Books).items[holding.key].append(Item(reason, sous))


def spend(month: Month, holding: Holding, sous: int, reason: str) -> None:
    if sous > holding.treasury:
        raise ValueError(f"{holding} cannot pay {sous} sous for “{reason}”: the rule must check first.")
    receive(month, holding, -sous, reason)


def beyond_means(holding: Holding, sous: int) -> Refusal:
    return f"It costs {sous:,} sous, and the treasury holds {holding.treasury:,}." if sous > holding.treasury else None


def percent_up(amount: int, percent: int) -> int:
    """A cost rounds up."""
    return -(-amount * percent // 100)
