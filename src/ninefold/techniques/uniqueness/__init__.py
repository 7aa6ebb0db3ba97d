"""Uniqueness: what would give a puzzle a second solution cannot be part of its only one.

Read `deadly`, `rectangles` and `graves`. None is used unless the givens have one solution.
"""
