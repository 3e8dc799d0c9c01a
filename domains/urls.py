from django.urls import path

from domains.views import holdings, provinces, raids

urlpatterns = [
    path("provinces/", provinces.provinces, name="provinces"),
    path("provinces/<str:key>/", holdings.holding, name="holding"),
    path("raids/<month:date>/<str:key>/", raids.raid, name="raid"),
]
