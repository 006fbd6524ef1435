"""Following matches: their events, a live stream, and sync."""

from flask import Response

from uno_backend.api import parsing, render, waiting
from uno_backend.api.call import Call
from uno_backend.api.render import Json
from uno_backend.api.replies import EVENT_STREAM, Reply, encode
from uno_backend.api.routing import Routes
from uno_backend.api.schemas import following as schemas
from uno_backend.api.schemas.fields import MAX_LIMIT
from uno_backend.matches import reading, sync

routes = Routes("following")

_KEEP_ALIVE_SECONDS = 20  # Proxies and mobile networks drop a connection that is silent for much longer.


@routes.operation(
    "GET", "/v1/matches/<match_id>/events", query=schemas.EventsQuery, returns=schemas.EventPage, quick=True
)
def list_events(call: Call, match_id: str) -> Json:
    """The match's events, oldest first.

    With `wait`, an empty page is held back until there is an event. A match that is over answers at once.
    """
    after = call.query["after"]
    found = call.db.read(lambda tx: reading.events(tx, match_id, after, call.query["limit"]))
    if not (found.records or found.is_over):
        waiting.ask(call, match_id, after, call.query["wait"])
    return {
        "items": [render.event(each) for each in found.records],
        "next": found.records[-1].seq if found.has_more else None,
    }


@routes.operation("GET", "/v1/matches/<match_id>/stream", query=schemas.StreamQuery, streams=True, quick=True)
def stream_events(call: Call, match_id: str) -> Response:
    """The match's events as Server-Sent Events, until it is over.

    Each message has the event's `seq` as its id and the event as its data. The stream resumes after the header
    `Last-Event-ID`, or else after `after`. Past the last event of a match that is over, the answer is a 204.
    """
    after = parsing.header(call.request, "Last-Event-ID", schemas.SEQ, default=call.query["after"])
    found = call.db.read(lambda tx: reading.events(tx, match_id, after, MAX_LIMIT))
    if found.is_over and not found.records:
        return Reply(b"", 204)
    if found.has_more or not found.is_over:
        last = found.records[-1].seq if found.records else after
        waiting.ask(call, match_id, last, -1 if found.has_more else _KEEP_ALIVE_SECONDS, streams=True)
    messages = [b"id: %d\ndata: %s\n\n" % (each.seq, encode(render.event(each))) for each in found.records]
    # The header keeps nginx from collecting the stream in its buffer.
    return Reply(b"".join(messages) or b":\n\n", kind=EVENT_STREAM, pairs=[("X-Accel-Buffering", "no")])


@routes.operation("GET", "/v1/me/sync", query=schemas.SyncQuery, returns=schemas.SyncPage, auth=True, quick=True)
def sync_matches(call: Call) -> Json:
    """My matches that changed since a cursor, each as it is now.

    Keep `next` and send it as `after`. An empty page means that you are caught up; `wait` holds it back until
    something changes.
    """
    found = call.db.read(lambda tx: sync.changes(tx, call.me, call.query.get("after"), call.query["limit"]))
    if not found.matches:
        waiting.ask(call, call.me, found.stamp, call.query["wait"])
    return {"items": [render.match(each) for each in found.matches], "next": found.cursor}
