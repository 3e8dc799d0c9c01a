from turns.gm.admin import accounts, audit, campaigns, characters, house_rules, members, notices, press

__all__ = ["accounts", "audit", "campaigns", "characters", "house_rules", "members", "notices", "press"]
