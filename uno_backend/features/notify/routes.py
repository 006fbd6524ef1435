"""Where my notifications go."""

from uno_backend.features.notify import devices
from uno_backend.features.notify.schemas import PushRegistration
from uno_backend.http.call import Call
from uno_backend.http.routing import Routes

routes = Routes(__name__, tag="push")


@routes.operation("PUT", "/v1/me/push", body=PushRegistration, status=204, auth=True)
def register_push(call: Call) -> None:
    """Get notifications on this device.

    The registration belongs to the bearer token of this request: it replaces that token's earlier one, and ends
    when that token is revoked.
    """
    call.write(lambda tx: devices.register(tx, call.caller, call.body["token"], call.body.get("kinds")))


@routes.operation("DELETE", "/v1/me/push", status=204, auth=True)
def unregister_push(call: Call) -> None:
    """Stop notifications on this device."""
    call.write(lambda tx: devices.unregister(tx, call.caller))
