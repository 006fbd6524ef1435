from uno_backend.api.schemas.fields import Body, Pattern, doc
from uno_backend.notify.devices import MAX_TOKEN_LENGTH


class PushRegistration(Body):
    token = Pattern(
        f"[!-~]{{1,{MAX_TOKEN_LENGTH}}}",
        f"Must be the token that Firebase gave the app: 1 to {MAX_TOKEN_LENGTH} ASCII characters without spaces.",
        required=True,
        metadata=doc("This device's registration token from Firebase Cloud Messaging."),
    )
