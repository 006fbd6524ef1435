from datetime import datetime

from uno_backend.times import SECOND


class Clock:
    """Stands still until a test moves it."""

    def __init__(self, start="2027-01-06T12:00:00Z"):
        self.set(start)

    def __call__(self):
        return self.at

    def set(self, time):
        self.at = int(datetime.fromisoformat(time).timestamp()) * SECOND

    def advance(self, seconds):
        self.at += round(seconds * SECOND)
