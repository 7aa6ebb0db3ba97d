"""The guide as plain pages, beside the app: written to a folder, or served.

Private: only the names in `ninefold.__all__` are promised.
"""
