from django.urls import path

from turns.sheet import api
from turns.sheet.views import forecast, history, orders

pages = [
    path("forecast/", forecast.forecast_page, name="forecast"),
    path("orders/", orders.orders, name="orders"),
    path("orders/<month:date>/", orders.orders_ahead, name="orders_ahead"),
    path("orders/earlier/", history.earlier_sheets, name="earlier_sheets"),
]
calls = [
    path("orders/", api.OrderSheet.as_view()),
    path("orders/standing/", api.Standing.as_view()),
    path("orders/available/", api.Offers.as_view()),
    path("petitions/", api.Petitions.as_view()),
]
