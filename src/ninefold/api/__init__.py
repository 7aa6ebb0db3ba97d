"""Where the public functions and classes are written. Import them from `ninefold` itself.

Private: only the names in `ninefold.__all__` are promised.
"""
