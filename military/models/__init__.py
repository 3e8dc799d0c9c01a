from military.models import captivity, regiments, war

__all__ = ["captivity", "regiments", "war"]
