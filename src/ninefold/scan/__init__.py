"""Reading a puzzle from a photo or a screenshot. `reading.read_photo` is the way in.

Only `reading` and `files` may be imported without the `scan` extra.

Private: only the names in `ninefold.__all__` are promised.
"""
