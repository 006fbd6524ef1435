"""Where my notifications go."""

from uno_backend.api.call import Call
from uno_backend.api.routing import Routes
from uno_backend.api.schemas.push import PushRegistration
from uno_backend.notify import devices

routes = Routes("push")


@routes.operation("PUT", "/v1/me/push", body=PushRegistration, status=204, auth=True)
def register_push(call: Call) -> None:
    """Get notifications on this device.

    The registration belongs to the bearer token of this request: it replaces that token's earlier one, and ends
    when that token is revoked.
    """
    call.db.write(lambda tx: devices.register(tx, call.caller, call.body["token"]))


@routes.operation("DELETE", "/v1/me/push", status=204, auth=True)
def unregister_push(call: Call) -> None:
    """Stop notifications on this device."""
    call.db.write(lambda tx: devices.unregister(tx, call.caller.token_id))
