"""Accounts: registering, logging in, names, devices, export and deletion."""
