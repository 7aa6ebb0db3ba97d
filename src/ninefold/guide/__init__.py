"""The book: an article and a worked example for every technique, and a glossary.

The text is in `content/`. `pages` puts it together for the app, the static site and the terminal.

Private: only the names in `ninefold.__all__` are promised.
"""
