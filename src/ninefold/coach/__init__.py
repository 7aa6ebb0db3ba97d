"""What a teacher does: hints, reasons against a move, credit for one, reviews and drills.

Start with `lines`, which `hints`, `why_not` and `credit` build on. The words are in `explain`.

Private: only the names in `ninefold.__all__` are promised.
"""
