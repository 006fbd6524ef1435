from typing import Any, get_args

from marshmallow import ValidationError, validates_schema
from marshmallow.fields import Integer, Nested

from uno_backend.api.schemas.fields import Choice, Day, Id, Paging, doc, page_of
from uno_backend.api.schemas.players import PlayerRef, Record
from uno_backend.leaderboards.periods import Period
from uno_backend.leaderboards.tallies import MEASURES


class BoardQuery(Paging):
    by = Choice(MEASURES, load_default="rating", metadata=doc("`rating` is the rating less twice its deviation."))
    period = Choice(get_args(Period), load_default="all", metadata=doc("UTC; weeks start on Monday."))
    date = Day(metadata=doc("Any day of the period. The default is today."))
    around = Id(metadata=doc("Give the page with this player in the middle. A `cursor` goes on from there."))

    @validates_schema
    def _period_suits_the_rest(self, query: dict[str, Any], **_: Any) -> None:
        if query["period"] == "all":
            if "date" in query:
                raise ValidationError("Needs a period of month, week or day.", "date")
        elif query["by"] == "rating":
            raise ValidationError("A board by rating has only the period all. Try by=wins.", "period")


class Standing(Record):
    rank = Integer(required=True, metadata=doc("Equal values share a rank: 1, 2, 2, 4."))
    player = Nested(PlayerRef, required=True)
    value = Integer(required=True)


StandingPage = page_of(Standing, "StandingPage")
