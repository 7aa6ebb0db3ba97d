"""The last resort: assume a candidate, and follow what it forces.

    r5c5=4 -> r1c1=4, r2c6=4 -> no 4 in r6       So r5c5 is not 4.

This is no guess: the assumption is only ever refuted, by moves that a reader can check.
Read `moves`, `contradictions`, `verities` and `nested`.
"""
