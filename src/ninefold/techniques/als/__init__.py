"""Techniques built from almost locked sets.

Read `sets`, `pairs`, `chains` and `blossoms`. `sue_de_coq` is a counting argument on its own.
"""
