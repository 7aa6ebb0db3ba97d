"""Fish: n houses need a digit n times, and n other houses hold all their places for it.

Read `anatomy`, then `finders`. `kraken` builds on `forcing`, so leave it until then.
"""
