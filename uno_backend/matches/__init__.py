"""Matches: the one write path, and the ways to read them."""
