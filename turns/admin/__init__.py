import pkgutil
from importlib import import_module

for topic in pkgutil.iter_modules(__path__, f"{__name__}."):
    import_module(topic.name)
