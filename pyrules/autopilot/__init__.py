"""Choosing actions for a unit, and playing many fights in a row.

A seed must give the same fight on every interpreter. So nothing here depends on the order of a
set, and floats meet only + - * /, `sqrt` and `fsum`: the built-in `sum` rounds differently from
Python 3.12 on.
"""
