"""What a failover to a lagging standby explains, and nothing more."""

from dataclasses import replace


def surviving(request, losses):
    """The request without its lost answers, and whether it rests on history that was lost."""
    attempts = [attempt for attempt in request.attempts if not any(_is_lost(request, attempt, each) for each in losses)]
    is_misled = len(attempts) < len(request.attempts) or any(_rests_on(request, each) for each in losses)
    return replace(request, attempts=attempts), is_misled


def _is_lost(request, attempt, loss):
    is_write = request.kind in ("create", "join", "move") and attempt.status in (200, 201)
    return is_write and _is_gone(attempt.body.get("match", attempt.body), attempt.ended, loss)


def _rests_on(request, loss):
    return request.match is not None and _is_gone(request.match, request.seen_at, loss)


def _is_gone(match, seen_at, loss):
    return loss.since < seen_at <= loss.until and match["version"] > loss.kept.get(match["id"], 0)
