"""Matches: the one write path, clocks, pairing, and the ways to read them."""
