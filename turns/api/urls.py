from django.urls import include, path

from turns.api import campaigns, history, orders, press, reference, world

within_a_campaign = [
    path("", campaigns.OneCampaign.as_view()),
    path("tables/", campaigns.CampaignTables.as_view()),
    path("characters/", world.Characters.as_view()),
    path("characters/<slug:key>/", world.OneCharacter.as_view()),
    path("world/<slug:kind>/", world.Rows.as_view()),
    path("gazettes/", history.Gazettes.as_view()),
    path("gazettes/<month:month>/", history.OneGazette.as_view()),
    path("gazettes/<month:month>/exhibits/", history.Exhibits.as_view()),
    path("reports/", history.Reports.as_view()),
    path("reports/<month:month>/", history.OneReport.as_view()),
    path("orders/", orders.OrderSheet.as_view()),
    path("orders/standing/", orders.Standing.as_view()),
    path("orders/available/", orders.Offers.as_view()),
    path("petitions/", orders.Petitions.as_view()),
    path("press/", press.Pieces.as_view()),
    path("press/<int:number>/", press.OnePiece.as_view()),
    path("letters/", press.Letters.as_view()),
]
urlpatterns = [
    path("", reference.reference, name="api"),
    path("schema/", reference.schema, name="api_schema"),
    path("campaigns/", campaigns.Campaigns.as_view()),
    path("campaigns/<slug:slug>/", include(within_a_campaign)),
]
