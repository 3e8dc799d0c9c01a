from django.urls import path

from duelling.views import duels, hall, schools

urlpatterns = [
    path("duels/", duels.duels, name="duels"),
    path("duels/<month:date>/<str:key>/", duels.replay, name="replay"),
    path("bouts/<month:date>/<str:key>/", duels.bout, name="bout"),
    path("practice-hall/", hall.hall, name="hall"),
    path("fencing-schools/", schools.schools, name="schools"),
]
