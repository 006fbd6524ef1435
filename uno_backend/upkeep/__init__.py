"""The operator's long jobs."""
