"""The learned judge: features of a packed position, a network, and looking ahead. It needs no numba."""
