"""Puzzles on paper: `pages` says what goes where, and `pdf` draws it with ReportLab.

Private: only the names in `ninefold.__all__` are promised.
"""
