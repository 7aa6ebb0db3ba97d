"""Chains and loops: either-ors, end to end.

    A = B - C = D       If A is false, B is true, so C is false, so D is true.
                        So A or D is true, and whatever conflicts with both is false.

`=` is a *strong* link: at least one of its nodes is true. `-` is a *weak* one: at most one is.
Every named chain is this, with some kinds of link allowed. Read `links`, `findings`, `finders`.
"""
