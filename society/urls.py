from django.urls import path

from society.views import arts, church, clubs, influence, ladies, offices, ventures

urlpatterns = [
    path("playbill/", arts.playbill, name="playbill"),
    path("church/", church.church, name="church"),
    path("clubs/", clubs.clubs, name="clubs"),
    path("favours/", influence.favours, name="favours"),
    path("ladies/", ladies.ladies, name="ladies"),
    path("offices/", offices.offices, name="offices"),
    path("prospects/", offices.prospects, name="prospects"),
    path("ventures/", ventures.ventures, name="ventures"),
]
