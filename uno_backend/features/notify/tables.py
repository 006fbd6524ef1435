from sqlalchemy import Column, ForeignKey, Index, Named, Text, TypedColumns

from uno_backend.store.tables import Deleted, Exported, Kept, Key, NotExported, Personal, Time, table


class PushDevices(TypedColumns):
    """Where Firebase reaches the device that holds a bearer token. It goes when that token goes."""

    token_id = Column(Key, ForeignKey("tokens.id", ondelete="CASCADE"), primary_key=True)
    player_id: Named[str] = Column(Key)
    push_token: Named[str] = Column(Key)
    registered_at: Named[int] = Column(Time)
    kinds: Named[str | None] = Column(Text)  # Those that it asked for, separated by spaces. Null for the default.


push_devices = table(
    "push_devices",
    PushDevices,
    Index("push_devices_by_player", "player_id"),
    Index("push_devices_by_push_token", "push_token", unique=True),
    personal=Personal(
        ("player_id",), Deleted(), Exported("push_devices", ("token_id", "push_token", "registered_at", "kinds"))
    ),
)


class Outbox(TypedColumns):
    """Notices that have yet to be delivered; see `outbox`."""

    subject = Column(Key, primary_key=True)
    slot = Column(Key, primary_key=True)  # For a push the device's `token_id`, and else the notice's own id.
    channel: Named[str] = Column(Key)
    notice: Named[str] = Column(Text)
    failures: Named[int]
    due_at: Named[int] = Column(Time)
    held_until: Named[int] = Column(Time)  # The end of a lease or a Retry-After. A newer notice waits for it too.
    lease: Named[str | None] = Column(Text)


outbox = table(
    "outbox",
    Outbox,
    Index("outbox_due", "channel", "due_at"),
    personal=Personal(
        (),
        Kept("It holds only ids, for a day at most. A notice to an erased account is dropped unsent."),
        NotExported("It repeats what is in the inbox."),
    ),
)
