"""The database: tables, transactions and the event log, the same on SQLite and PostgreSQL."""
