from characters.month import Month


class Awards(dict[str, int]):
    """The SP that the GM gives for this month's press, by the author's key."""


def reward_authors(month: Month) -> None:
    for key, status in month.notes(Awards).items():
        if author := month.living.get(key):
            month.award(author, status, "Your writing for the gazette")
