from marshmallow import Schema
from marshmallow.fields import Boolean, DateTime, Integer, Nested, String

from uno_backend.api.schemas.fields import Body, Paging, Text, doc, page_of
from uno_backend.players import names, passwords

NAME = doc(
    f"1 to {names.MAX_LENGTH} characters in any script, unique regardless of letter case.",
    minLength=1,
    examples=["Ada"],
)
PASSWORD = {"minLength": passwords.MIN_LENGTH, "maxLength": passwords.MAX_LENGTH}
AUTO_DRAW = doc("Whether the server draws for me when I have no other move.")
DEVICE = doc("A label for this token, such as the phone's name. At most 64 characters.", minLength=1)


class Registration(Body):
    name = Text(required=True, metadata=NAME)
    password = Text(metadata=doc("Without one the player is a guest.", **PASSWORD))
    device = Text(metadata=DEVICE)


class LogIn(Body):
    name = Text(required=True, metadata=NAME)
    password = Text(required=True)
    device = Text(metadata=DEVICE)


class SearchQuery(Paging):
    name = Text(required=True, metadata=doc("The start of a name, in any letter case.", minLength=1))


class PlayerRef(Schema):
    id = String(required=True)
    name = String(required=True, allow_none=True, metadata=doc("Null once the account is deleted."))
    bot = Boolean(required=True)


class Record(Schema):
    played = Integer(required=True)
    wins = Integer(required=True)
    losses = Integer(required=True)


class Player(PlayerRef):
    guest = Boolean(required=True, metadata=doc("Whether the account lacks a password."))
    created_at = DateTime(required=True)
    rating = Integer(required=True, metadata=doc("Glicko-2, from 1500."))
    rating_deviation = Integer(required=True, metadata=doc("Its uncertainty after the last rated match."))
    provisional = Boolean(required=True, metadata=doc("Whether the deviation is above 110."))
    record = Nested(Record, required=True, metadata=doc("Of rated matches."))
    streak = Integer(required=True, metadata=doc("Rated wins in a row, or as a negative number losses."))


class Me(Player):
    auto_draw = Boolean(required=True, metadata=AUTO_DRAW)


class Session(Schema):
    player = Nested(Me, required=True)
    token = String(required=True, metadata=doc("Send it as `Authorization: Bearer <token>`. It is shown once."))


class RatingPoint(Schema):
    at = DateTime(required=True)
    match = String(required=True, allow_none=True, metadata=doc("Its id, unless it is unlisted."))
    rating = Integer(required=True)
    rating_deviation = Integer(required=True)
    change = Integer(required=True)


class HeadToHead(Record):
    player = Nested(PlayerRef, required=True)
    opponent = Nested(PlayerRef, required=True)


PlayerRefPage = page_of(PlayerRef, "PlayerRefPage")
RatingPage = page_of(RatingPoint, "RatingPage")
