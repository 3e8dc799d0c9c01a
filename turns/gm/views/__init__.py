"""The pages of a campaign's desk. What they do is in `turns.gm`."""

from turns.gm.views import (
    back_numbers,
    dice,
    effects,
    month,
    occasions,
    phrase_book,
    pins,
    players,
    preview,
    talk,
    transfer,
    undo,
    wording,
    workbook,
)

urlpatterns = [
    route
    for pages in (
        month,
        preview,
        dice,
        effects,
        wording,
        phrase_book,
        occasions,
        talk,
        players,
        undo,
        pins,
        transfer,
        workbook,
        back_numbers,
    )
    for route in pages.urlpatterns
]
