"""The rules and the greedy bots again, on packed tables, for numba. See `docs/compiled-core.md`."""
