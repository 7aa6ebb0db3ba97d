"""Findings as people take them in: sentences, notation and drawings.

`describe` is the way in. It asks `families` about a finding, and they answer in `words` and
`shapes`, which `svg` draws. Nothing here is needed to solve or to rate.

Private: only the names in `ninefold.__all__` are promised.
"""
