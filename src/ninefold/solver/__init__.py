"""Applies techniques in order.

`preconditions` asks whether a position can be solved at all, `path` takes the steps that a
`profile` allows, `rating` adds up their scores, and `bands` puts a word to the sum.

Private: only the names in `ninefold.__all__` are promised.
"""
