"""Proofs and their checker, which knows no technique and never sees the solution.

Private: only the names in `ninefold.__all__` are promised.
"""
