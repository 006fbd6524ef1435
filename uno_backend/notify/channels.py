"""Which channels are on. Their modules are imported only then, to keep workers small."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from uno_backend.errors import OperatorError
from uno_backend.notify.notice import ChannelName, Letter, Verdict
from uno_backend.settings import Settings

if TYPE_CHECKING:
    from uno_backend.notify.web import Web


class Channel(Protocol):
    async def send(self, web: "Web", letter: Letter) -> Verdict: ...


def configured(settings: Settings) -> tuple[ChannelName, ...]:
    fcm: tuple[ChannelName, ...] = ("fcm",) if settings.fcm_credentials else ()
    return (*fcm, "webhook") if settings.webhook_url else fcm


def load(name: ChannelName, settings: Settings, now: Callable[[], int]) -> Channel:
    """Raises `OperatorError` if the channel's settings cannot work. It contacts nobody."""
    if name == "webhook":
        from uno_backend.notify.webhook import Webhook

        return Webhook(settings.webhook_url, settings.webhook_keys)
    try:
        from uno_backend.notify.fcm import Fcm
    except ImportError as error:
        raise OperatorError(
            f"UNO_FCM_CREDENTIALS needs the extra push: pip install 'uno-backend[push]' ({error})."
        ) from None
    return Fcm(settings.fcm_credentials, settings.fcm_endpoint, now)
