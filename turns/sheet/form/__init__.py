"""The sheet as a web form, made from the orders' own definitions.

`reading` turns what is posted into a draft. `sections` walks a rehearsal of it and builds `widgets`, which templates
draw. A *path* counts a draft's items by position, as `affairs.1.amount`; an input's *name* has their keys instead.
"""
