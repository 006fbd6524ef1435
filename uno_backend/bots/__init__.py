"""Bots and analysis. They are given positions, and have no way to the database or to a seed."""
