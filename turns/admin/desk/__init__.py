"""The pages of a campaign's desk. What they do is in `turns.desk`."""

from turns.admin.desk import dice, month, moving, players, preview, rulings, undo, wording

urlpatterns = [
    route for pages in (month, preview, dice, rulings, wording, players, undo, moving) for route in pages.urlpatterns
]
