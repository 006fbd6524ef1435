"""Holds a history against what is stored. It knows the API's contract, and none of the product's code."""

import subprocess
from collections import Counter, defaultdict
from itertools import groupby
from typing import NamedTuple

from tests.support.api import Api, ok
from tests.support.server import COMMAND, environment


class Finding(NamedTuple):
    kind: str
    detail: str


class Stored(NamedTuple):
    matches: dict[str, dict]
    events: dict[str, list[dict]]
    records: dict[str, dict]
    """Wins and losses by player, from the profiles."""
    board: dict[str, dict]


def check_site(site, history):
    yield from check(history, read_back(site.servers[0].url, history.players))
    verify = subprocess.run(
        [*COMMAND, "verify"], env=environment(site.database_url), capture_output=True, text=True, timeout=600
    )
    if verify.returncode:
        yield Finding("verify fails", verify.stdout + verify.stderr)
    for server in site.servers:
        for line in server.log.read_text().splitlines():
            if "Traceback" in line:
                yield Finding("traceback", line)


def read_back(url, players):
    with Api(base_url=url) as api:
        api.event_hooks = {}  # Holding every event against its schema would take longer than the run.
        matches, records = {}, {}
        for player in players:
            headers = {"Authorization": f"Bearer {player['token']}"}
            matches |= {match["id"]: match for match in api.every("/v1/me/matches", headers=headers, limit=200)}
            records[player["id"]] = ok(api.get(f"/v1/players/{player['id']}"))["record"]
        board = {row["player"]["id"]: row for row in api.every("/v1/leaderboard", by="wins")}
        return Stored(matches, {match_id: api.events(match_id) for match_id in matches}, records, board)


def check(history, stored):
    for request in history.requests:
        yield from _check_answers(request)
    by_match = defaultdict(list)
    for request in history.requests:
        if request.kind == "create" and request.success:
            by_match[request.success["id"]].append(request)
        elif request.match:
            by_match[request.match["id"]].append(request)
    for match_id in by_match.keys() | stored.matches.keys():
        yield from _check_match(stored.matches.get(match_id), stored.events.get(match_id, []), by_match[match_id])
    yield from _check_results(stored)


def _check_answers(request):
    for attempt in request.attempts:
        if attempt.status == 503 and not (attempt.retry_after or "").isdigit():
            yield Finding("503 without Retry-After", str(request))
        elif attempt.status not in (None, 503) and attempt.status >= 500:
            yield Finding("server error", f"{request}: {attempt.status}")
    answers = request.answers
    if not answers:
        yield Finding("never answered", str(request))
    elif any((each.status, each.body) != (answers[0].status, answers[0].body) for each in answers):
        yield Finding("repeat answered differently", f"{request}: {[each.body for each in answers]}")
    elif answers[0].status != request.expected:
        yield Finding("wrong answer", f"{request}: {answers[0].status} {answers[0].body}")


def _check_match(match, events, requests):
    claims = Counter()
    for request in requests:
        if answer := request.success:
            before = request.match["version"] if request.match else 0
            after = answer.get("match", answer)["version"]
            theirs = events[before:after]
            if len(events) < after or (request.kind == "move" and theirs != answer["events"]):
                yield Finding("answered but not stored", str(request))
                continue
            if request.kind == "move" and not _is_move_of(request, match, theirs):
                yield Finding("stored but not sent", f"{request} became {theirs}")
            claims.update(range(before + 1, after + 1))
    if match is None:
        return
    if [event["seq"] for event in events] != list(range(1, match["version"] + 1)):
        yield Finding("broken log", match["id"])
    if any(count > 1 for count in claims.values()):
        yield Finding("two answers for one move", match["id"])
    for _, group in groupby((event for event in events if not claims[event["seq"]]), lambda event: event["at"]):
        yield from _check_unanswered(match, list(group), requests)
    if match["status"] != "finished":  # Each table resigns in the end, as soon as it has the turn.
        yield Finding("stuck", f"{match['id']} is {match['status']} at version {match['version']}")


def _check_unanswered(match, events, requests):
    seat = events[0]["data"].get("seat")
    if seat is not None and match["players"][seat]["bot"]:
        return
    senders = [
        request
        for request in requests
        if request.kind == "move"
        and request.match["version"] == events[0]["seq"] - 1
        and _is_move_of(request, match, events)
    ]
    if not senders:
        yield Finding("stored but not sent", f"{match['id']}: {events}")
    elif all(request.answers for request in senders):
        yield Finding("refused but stored", str(senders[-1]))


def _is_move_of(request, match, events):
    seat = [player["id"] for player in match["players"]].index(request.player["id"])
    move = request.body
    kind, data = {
        "place": ("die_placed", {"seat": seat} | {name: move[name] for name in ("die", "color") if name in move}),
        "draw": ("dice_drawn", {"seat": seat, "reason": "choice"}),
        "pass": ("turn_passed", {"seat": seat, "reason": "choice"}),
        "resign": ("match_ended", {"winner": 1 - seat, "reason": "resignation"}),
    }[move["type"]]
    return bool(events) and events[0]["type"] == kind and data.items() <= events[0]["data"].items()


def _check_results(stored):
    due = {player_id: {"played": 0, "wins": 0, "losses": 0} for player_id in stored.records}
    for match in stored.matches.values():
        if match["status"] == "finished" and match["options"]["rated"]:
            for seat, player in enumerate(match["players"]):
                due[player["id"]]["played"] += 1
                if match["result"]["winner"] is not None:
                    due[player["id"]]["wins" if match["result"]["winner"] == seat else "losses"] += 1
    for player_id, record in due.items():
        row = stored.board.get(player_id, {})
        for shown in (stored.records[player_id], {name: row.get(name, 0) for name in record}):
            if shown != record:
                yield Finding("miscounted", f"{player_id} has {shown}, and their matches give {record}")
