from military.admin import army, captivity

__all__ = ["army", "captivity"]
