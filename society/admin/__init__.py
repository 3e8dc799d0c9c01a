from society.admin import arts, courts, ladies, offices, ventures

__all__ = ["arts", "courts", "ladies", "offices", "ventures"]
