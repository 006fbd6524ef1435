from typing import Any, get_args

from marshmallow import Schema, ValidationError, validates_schema
from marshmallow.fields import Boolean, DateTime, Dict, Integer, List, Nested, String

from uno_backend.api.schemas.fields import (
    Body,
    Choice,
    Digits,
    Flag,
    Id,
    Paging,
    Pattern,
    Whole,
    doc,
    page_of,
)
from uno_backend.api.schemas.players import PlayerRef
from uno_backend.game.chance import ENTROPY_PATTERN
from uno_backend.game.dice import COLORS, DIE_COUNT, SYMBOLS
from uno_backend.game.events import EVENT_TYPES, EndReason
from uno_backend.game.options import DEFAULT_TURN_SECONDS, MAX_TARGET_SCORE, MAX_TURN_SECONDS, UnoCall
from uno_backend.game.state import Status
from uno_backend.players import bots
from uno_backend.store.event_log import MAX_SEQ


class Entropy(Body):
    entropy = Pattern(
        ENTROPY_PATTERN,
        "Must be 0 to 64 of the characters A-Z a-z 0-9 _ -.",
        load_default="",
        metadata=doc("Your share of the match's chance. It is public for good."),
    )


class ChosenOptions(Entropy):
    target_score = Whole(1, MAX_TARGET_SCORE, load_default=1, metadata=doc("With 1, one round decides."))
    turn_seconds = Whole(0, MAX_TURN_SECONDS, load_default=DEFAULT_TURN_SECONDS, metadata=doc("0 for no clock."))
    rated = Flag(metadata=doc("Allowed, and then the default, between people with a clock of 30 s to 14 days."))
    uno_call = Choice(get_args(UnoCall), load_default="auto")
    listed = Flag(load_default=True, metadata=doc("An unlisted match is in no public list; its id invites."))


class NewMatch(ChosenOptions):
    opponent = Id(metadata=doc("The player to challenge. Without one, anyone may join."))
    bot = Choice(bots.IDS, metadata=doc("Play a bot of this strength. The match starts at once, and is unrated."))

    @validates_schema
    def _one_opponent(self, match: dict[str, Any], **_: Any) -> None:
        if "bot" in match and "opponent" in match:
            raise ValidationError("Give an opponent or a bot, not both.", "bot")


class Move(Body):
    type = Choice(("place", "draw", "pass", "resign"), required=True)
    die = Whole(0, DIE_COUNT - 1, metadata=doc("The die to place."))
    color = Choice(COLORS, metadata=doc("The colour that a wild puts in force."))
    uno = Flag(metadata=doc("Call UNO with this placement."))
    version = Whole(0, MAX_SEQ, metadata=doc("Refuse the move unless the match is at this version."))

    @validates_schema
    def _fields_suit_the_type(self, move: dict[str, Any], **_: Any) -> None:
        if move["type"] != "place":
            if stray := {name: ["Only a placement takes this."] for name in ("die", "color") if name in move}:
                raise ValidationError(stray)
        elif "die" not in move:
            raise ValidationError("Required for a placement.", "die")


class AtQuery(Schema):
    at = Digits(1, MAX_SEQ, metadata=doc("Show the match as its first `at` events leave it."))


class MatchesQuery(Paging):
    status = Choice(get_args(Status))


class PlayerMatchesQuery(MatchesQuery):
    opponent = Id(metadata=doc("Only matches against this player."))


class MyMatchesQuery(PlayerMatchesQuery):
    turn = Choice(("mine",), metadata=doc("Only matches in which it is my turn."))


class Options(Schema):
    target_score = Integer(required=True)
    turn_seconds = Integer(required=True)
    rated = Boolean(required=True)
    uno_call = Choice(get_args(UnoCall), required=True)
    listed = Boolean(required=True)


class Die(Schema):
    die = Integer(required=True)
    color = Choice(COLORS, required=True, allow_none=True)
    symbol = Choice(SYMBOLS, required=True, allow_none=True, metadata=doc("Null until it is rolled."))


class LegalMove(Schema):
    type = Choice(("place", "draw", "pass"), required=True)
    die = Integer()
    color = Choice(COLORS)


class Result(Schema):
    winner = Integer(required=True, allow_none=True, metadata=doc("A seat."))
    reason = String(required=True, metadata=doc(", ".join(get_args(EndReason))))


class Table(Schema):
    """Lists of two are indexed by seat, with null for an empty seat."""

    version = Integer(required=True, metadata=doc("The `seq` of the last event."))
    status = Choice(get_args(Status), required=True)
    scores = List(Integer(allow_none=True), required=True)
    round = Integer(required=True, metadata=doc("From 1; 0 before the first deal."))
    turn = Integer(required=True, allow_none=True, metadata=doc("The seat on turn."))
    has_drawn = Boolean(required=True)
    hands = List(List(Nested(Die), allow_none=True), required=True)
    line = List(Nested(Die), required=True, metadata=doc("From oldest to newest."))
    color = Choice(COLORS, required=True, allow_none=True, metadata=doc("The colour in force."))
    result = Nested(Result, required=True, allow_none=True)


class Match(Table):
    id = String(required=True)
    options = Nested(Options, required=True)
    players = List(Nested(PlayerRef, allow_none=True), required=True)
    challenged = Nested(PlayerRef, required=True, allow_none=True)
    deadline = DateTime(required=True, allow_none=True, metadata=doc("When the player on turn runs out of time."))
    legal_moves = List(Nested(LegalMove), required=True, metadata=doc("For the player on turn, ready to send."))
    commitment = String(required=True, metadata=doc("The SHA-256 of the seed."))
    seed = String(required=True, allow_none=True, metadata=doc("Published when the match ends."))
    rating_changes = List(Integer(), required=True, allow_none=True)
    rematch_of = String(required=True, allow_none=True, metadata=doc("The id of the match that this one follows."))
    matchmaking = Boolean(required=True, metadata=doc("Whether matchmaking opened it."))
    expires_at = DateTime(required=True, allow_none=True, metadata=doc("When it is cancelled if it is still open."))
    created_at = DateTime(required=True)
    started_at = DateTime(required=True, allow_none=True)
    ended_at = DateTime(required=True, allow_none=True)


class Event(Schema):
    seq = Integer(required=True)
    type = String(required=True, metadata=doc("Ignore types that you do not know."))
    at = DateTime(required=True, metadata=doc("Shared by the events of one move, and by no others."))
    data = Dict(
        required=True,
        metadata=doc(
            "By type:\n\n"
            + "\n".join(f"- `{name}`: {', '.join(kind.__struct_fields__)}" for name, kind in EVENT_TYPES.items())
        ),
    )


class MoveOutcome(Schema):
    match = Nested(Match, required=True)
    events = List(Nested(Event), required=True, metadata=doc("The events that this request appended."))


MatchPage = page_of(Match, "MatchPage")
