from marshmallow import ValidationError, validate
from marshmallow.fields import List

from uno_backend.core import inbox
from uno_backend.features.notify.devices import MAX_TOKEN_LENGTH
from uno_backend.http.fields import Body, Pattern, Word, doc


def _require_known(kind: str) -> None:
    if kind not in (kinds := inbox.notice_kinds()):
        raise ValidationError(f"Must be one of: {', '.join(kinds)}.")


class PushRegistration(Body):
    token = Pattern(
        f"[!-~]{{1,{MAX_TOKEN_LENGTH}}}",
        f"Must be the token that Firebase gave the app: 1 to {MAX_TOKEN_LENGTH} ASCII characters without spaces.",
        required=True,
        metadata=doc("This device's registration token from Firebase Cloud Messaging."),
    )
    kinds = List(
        Word(validate=_require_known),
        validate=validate.Length(max=100),
        metadata=doc(
            "The kinds of notice to send. The default is `your_turn`, `challenged`, `time_short` and `match_over`, "
            "and never gains another."
        ),
    )
