"""What all features share: players, keyed writes, the journal, the inbox, jobs, limits and personal data."""
