"""Django looks for an app's admin here; each package holds its own."""

from turns.gm import admin

__all__ = ["admin"]
