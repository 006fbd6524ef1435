"""The production server: Granian's worker processes, each with Flask behind a thin asynchronous layer."""
