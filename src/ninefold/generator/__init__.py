"""New puzzles: dug from random grids, or disguised from the seed library.

`making` fills an order, by `digging` or from the `seeds`. All chance comes from `dice`.

Private: only the names in `ninefold.__all__` are promised.
"""
