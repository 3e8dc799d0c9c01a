from society.admin import arts, courts, ladies, occasions, offices, ventures

__all__ = ["arts", "courts", "ladies", "occasions", "offices", "ventures"]
