"""The pages of a campaign's desk. What they do is in `turns.desk`."""

from turns.admin.desk import month, moving, preview

urlpatterns = [*month.urlpatterns, *preview.urlpatterns, *moving.urlpatterns]
