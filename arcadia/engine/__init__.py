"""What any game by post needs: dice, tables, a world of rows, orders and events. It knows no rule of En Garde!."""

import gc

# A world is hundreds of thousands of objects that live and die together. Looking them over for cycles after every 700,
# as Python would, took a sixth of a month's time.
gc.set_threshold(50_000)
