"""What the operator can do to an account."""
