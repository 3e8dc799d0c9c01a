"""The planner that writes computer players' sheets, and suggests one to a player."""

from turns.rivals.planner import Plan, Reason, fill_in, plan_month
from turns.rivals.sheets import rivals_sheets

__all__ = ["Plan", "Reason", "fill_in", "plan_month", "rivals_sheets"]
