from tests.turns.gm.conftest import armand, blaise, table

__all__ = ["armand", "blaise", "table"]
