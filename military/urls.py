from django.urls import path

from military.views import captivity, courts, regiments, war

urlpatterns = [
    path("prisoners/", captivity.prisoners, name="prisoners"),
    path("courts/", courts.courts, name="courts"),
    path("regiments/", regiments.army_list, name="regiments"),
    path("regiments/<str:key>/", regiments.regiment, name="regiment"),
    path("order-of-battle/", war.order_of_battle, name="order_of_battle"),
    path("order-of-battle/<str:date>/", war.battle, name="battle"),
]
