"""The vocabulary of sudoku: cells, digits, houses, candidates and positions.

Read `sets`, `houses` and `position` in that order. `names` writes and reads their notation.

Private: only the names in `ninefold.__all__` are promised.
"""
