"""The web server behind `ninefold serve`.

Private: only the names in `ninefold.__all__` are promised.
"""
