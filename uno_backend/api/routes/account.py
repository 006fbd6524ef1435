"""My account."""

from functools import partial

from uno_backend.api import render
from uno_backend.api.call import Call
from uno_backend.api.render import Json
from uno_backend.api.routes.players import own_profile, rating_point
from uno_backend.api.routing import Routes
from uno_backend.api.schemas import account as schemas
from uno_backend.api.schemas.fields import Paging
from uno_backend.api.schemas.players import Me, PlayerRefPage
from uno_backend.limits import rates
from uno_backend.matches import export, forced_draws, leaving
from uno_backend.players import accounts, blocks, tokens
from uno_backend.store.sql import Row
from uno_backend.store.transaction import Tx

routes = Routes("account")


@routes.operation("GET", "/v1/me", returns=Me, auth=True)
def get_me(call: Call) -> Json:
    """My profile and settings."""
    return call.db.read(lambda tx: own_profile(tx, call.me), snapshot=True)


@routes.operation(
    "PATCH",
    "/v1/me",
    body=schemas.AccountChange,
    returns=Me,
    auth=True,
    refusals=("forbidden", "name_taken"),
    rates=(rates.ACCOUNT_CHANGES,),
)
def update_me(call: Call) -> Json:
    """Change my name, password or settings.

    Turning `auto_draw` on also plays the draws that are forced right now.
    """
    accounts.change(call.db, call.caller, **call.body)
    if call.body.get("auto_draw"):
        forced_draws.catch_up(call.db, call.me)
    return get_me(call)


@routes.operation("DELETE", "/v1/me", status=204, auth=True)
def delete_me(call: Call) -> None:
    """Delete my account, for good.

    Running matches are resigned and open ones cancelled. History keeps my id, with a null name.
    """
    leaving.delete_account(call.db, call.caller)


@routes.operation(
    "GET", "/v1/me/export", query=schemas.ExportQuery, returns=schemas.Export, auth=True, rates=(rates.EXPORTS,)
)
def export_me(call: Call) -> Json:
    """All that is held about me. A long history comes in parts."""

    def work(tx: Tx) -> Json:
        part = export.part(tx, call.me, **call.query)
        return {
            "player": own_profile(tx, call.me),
            "tokens": [_token(call, row) for row in part.tokens],
            "push_devices": [_push_device(row) for row in part.push_devices],
            "blocks": [render.player_ref(player) for player in part.blocks],
            "matches": [_history(history) for history in part.matches],
            "next": part.next,
        }

    return call.db.read(work, snapshot=True)


@routes.operation("GET", "/v1/me/tokens", query=Paging, returns=schemas.TokenPage, auth=True)
def list_tokens(call: Call) -> Json:
    """My devices' tokens, newest first."""
    return render.page(call.db.read(lambda tx: tokens.page(tx, call.me, **call.query)), partial(_token, call))


@routes.operation("DELETE", "/v1/me/tokens/<token_id>", status=204, auth=True)
def revoke_token(call: Call, token_id: str) -> None:
    """Log a device out. The id `current` stands for this request's token."""
    chosen = call.caller.token_id if token_id == "current" else token_id
    call.db.write(lambda tx: tokens.revoke(tx, call.caller, chosen))


@routes.operation("GET", "/v1/me/blocks", query=Paging, returns=PlayerRefPage, auth=True)
def list_blocks(call: Call) -> Json:
    """The players whom I block."""
    return render.page(call.db.read(lambda tx: blocks.page(tx, call.me, **call.query)), render.player_ref)


@routes.operation("PUT", "/v1/me/blocks/<player_id>", status=204, auth=True)
def block_player(call: Call, player_id: str) -> None:
    """Block a player.

    Neither of us can then challenge, join or be paired with the other. Pending challenges between us are cancelled,
    and running matches go on.
    """
    leaving.block(call.db, call.me, player_id)


@routes.operation("DELETE", "/v1/me/blocks/<player_id>", status=204, auth=True)
def unblock_player(call: Call, player_id: str) -> None:
    """Unblock a player."""
    call.db.write(lambda tx: blocks.remove(tx, call.me, player_id))


def _token(call: Call, row: Row) -> Json:
    return {
        "id": row.id,
        "device": row.device,
        "created_at": render.time(row.created_at),
        "current": row.id == call.caller.token_id,
    }


def _push_device(row: Row) -> Json:
    return {"token_id": row.token_id, "push_token": row.push_token, "registered_at": render.time(row.registered_at)}


def _history(history: export.History) -> Json:
    return {
        "match": render.match(history.match),
        "events": [render.event(record) for record in history.records],
        "rating": history.result and rating_point(history.result),
    }
