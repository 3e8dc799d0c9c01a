from arcadia.engine.rooms import modules_in

urlpatterns = [route for topic in modules_in("turns.views") for route in getattr(topic, "urlpatterns", [])]
