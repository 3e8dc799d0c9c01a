from characters.month import Month


def reward_authors(month: Month) -> None:
    for key, status in month.awards.items():
        if author := month.living.get(key):
            month.award(author, status, "Your writing for the gazette")
