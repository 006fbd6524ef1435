"""What a run did, as text."""

from collections import Counter
from statistics import median


def figures(outcome):
    history = outcome.history
    requests = history.requests
    moves = [request for request in requests if request.kind == "move"]
    statuses = Counter(attempt.status for request in requests for attempt in request.attempts)
    yield f"{'fault':<26}{'count':>6}{'failed attempts':>17}   seconds to resume"
    for kind in sorted({blow.kind for blow in outcome.blows}):
        blows = [blow for blow in outcome.blows if blow.kind == kind]
        failed = sum(blow.failed_attempts for blow in blows)
        yield f"{kind:<26}{len(blows):>6}{failed:>17}   {_spread([blow.seconds_to_resume for blow in blows])}"
    if not outcome.could_mount:
        yield "SKIPPED: filling the disk, which needs the right to mount a tmpfs"
    yield f"faults: {len(outcome.blows)}"
    yield f"matches: {sum(request.kind == 'create' for request in requests)}"
    yield f"moves answered: {len(history.moves)}"
    yield f"moves refused: {sum(bool(request.answers) and not request.success for request in moves)}"
    yield f"duplicates sent: {sum(request.repeats for request in requests)}"
    yield f"retries: {statuses[None] + statuses[503]} ({statuses[None]} after no answer, {statuses[503]} after a 503)"
    if history.unavailable:
        yield f"seconds that a 503 took: {_spread([each.ended - each.began for each in history.unavailable])}"
    yield f"findings: {len(outcome.findings)}"
    for finding in outcome.findings[:20]:
        yield f"  {finding.kind}: {finding.detail}"


def _spread(values):
    ninetieth = sorted(values)[len(values) * 9 // 10]
    return f"median {median(values):.3f}, 90% {ninetieth:.3f}, longest {max(values):.3f}"
