"""Bots and analysis. They are given positions, and have no access to the database or to a seed."""
