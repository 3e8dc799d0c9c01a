from django.urls import include, path

from arcadia.accounts import views

urlpatterns = [
    path("", views.account, name="account"),
    path("delete/", views.delete_account, name="delete_account"),
    path("", include("allauth.urls")),
]
