"""Sudoku by two rules and trial, after Ward Cunningham's explorer.

`rules` has the two rules, `search` tries every branch where they run out, `graph` draws that
search, and `orders` reads and writes his box-by-box strings.

Private: only the names in `ninefold.__all__` are promised.
"""
