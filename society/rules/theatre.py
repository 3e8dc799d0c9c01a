from characters.month import Month


class Takings(list[int]):
    """The net sales of each play staged this month."""


def net_sales(month: Month) -> int:
    return sum(month.notes(Takings))
