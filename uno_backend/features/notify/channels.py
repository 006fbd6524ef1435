"""The ways to send a notice. Their modules are imported only if they are set up, to keep workers small."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Protocol

from uno_backend import times
from uno_backend.core.services import PerWorker, Services
from uno_backend.errors import OperatorError
from uno_backend.features.notify.messages import CHANNELS, ChannelName, Message, Verdict
from uno_backend.features.notify.settings import NotifySettings
from uno_backend.settings import Settings

if TYPE_CHECKING:
    from uno_backend.features.notify.courier import Courier
    from uno_backend.features.notify.web import Web


class Channel(Protocol):
    async def send(self, web: "Web", message: Message) -> Verdict: ...


def load(name: ChannelName, settings: Settings, now: Callable[[], int]) -> Channel:
    """Raises `OperatorError` if the channel's settings cannot work. It contacts nobody."""
    own = settings.of(NotifySettings)
    if name == "webhook":
        from uno_backend.features.notify.webhook import Webhook

        return Webhook(own.webhook_url, own.webhook_keys)
    try:
        from uno_backend.features.notify.fcm import Fcm
    except ImportError as error:
        raise OperatorError(
            f"UNO_FCM_CREDENTIALS needs the extra push: pip install 'uno-backend[push]' ({error})."
        ) from None
    return Fcm(own.fcm_credentials, own.fcm_endpoint, now)


def check(settings: Settings) -> None:
    for name in settings.of(NotifySettings).channels:
        load(name, settings, times.now)


def deliver(name: ChannelName, services: Services) -> bool:
    return name in services.db.settings.of(NotifySettings).channels and _COURIERS[name].of(services).step()


def _start_courier(name: ChannelName, services: Services) -> "Courier":
    from uno_backend.features.notify.courier import Courier

    return Courier(services.db, name)


_COURIERS = {name: PerWorker(partial(_start_courier, name), lambda courier: courier.close()) for name in CHANNELS}
