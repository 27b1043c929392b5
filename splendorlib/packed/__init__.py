"""Positions as blocks of whole numbers, and plain functions on them, which numba can also compile."""
