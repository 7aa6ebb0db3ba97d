"""The typed JSON calls through which the studio uses the engine.

Private: only the names in `ninefold.__all__` are promised.
"""
