from turns.gm.admin import audit, campaigns, characters, house_rules, members, notices, press

__all__ = ["audit", "campaigns", "characters", "house_rules", "members", "notices", "press"]
