"""The benchmarks. `python -m bench` runs them all, and `python -m bench --help` lists them.

Each module lists its `MEASUREMENTS`: functions that take a `Setup` and yield `Figure`s. One that
lacks a corpus or a peer raises `MissingError`, and the run goes on with the next.
"""
