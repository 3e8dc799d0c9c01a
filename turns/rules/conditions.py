from society.rules.conditions import conditions_hold, wanted

__all__ = ["conditions_hold", "wanted"]
