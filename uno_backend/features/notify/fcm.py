"""Firebase Cloud Messaging, HTTP v1."""

from collections.abc import Callable
from typing import Any
from urllib.parse import quote

import msgspec
from msgspec import Struct

from uno_backend.core import inbox
from uno_backend.features.notify.messages import Message, Verdict
from uno_backend.features.notify.service_account import ServiceAccount
from uno_backend.features.notify.web import Web
from uno_backend.store.ids import digest, is_id
from uno_backend.times import MINUTE


class _Violation(Struct):
    field: str = ""


class _Detail(Struct, rename="camel"):
    error_code: str = ""
    field_violations: list[_Violation] = []


class _Error(Struct):
    message: str = ""
    details: list[_Detail] = []

    @property
    def code(self) -> str:
        return next((detail.error_code for detail in self.details if detail.error_code), "")

    @property
    def blames_token(self) -> bool:
        fields = [violation.field for detail in self.details for violation in detail.field_violations]
        return "message.token" in fields or "registration token" in self.message.lower()


class _Failure(Struct):
    error: _Error


class Fcm:
    def __init__(self, credentials: str, endpoint: str, now: Callable[[], int]) -> None:
        self._account = ServiceAccount(credentials, now)
        self._url = f"{endpoint}/v1/projects/{quote(self._account.project_id, safe=':')}/messages:send"
        self._now = now

    async def send(self, web: Web, message: Message) -> Verdict:
        token = await self._account.access_token(web)
        if isinstance(token, Verdict):
            return token
        body = msgspec.json.encode({"message": _payload(message)})
        answer = await web.post(self._url, body, {"Authorization": f"Bearer {token}"})
        if answer.status == 200:
            return Verdict("delivered")

        error = (answer.json(_Failure) or _Failure(_Error())).error
        cause = f"{answer.summary} {error.code} {error.message}"
        # Never by the status alone: a wrong endpoint gives 404 too, and must not wipe out every registration.
        if error.code == "UNREGISTERED" or (answer.status == 400 and error.blames_token):
            return Verdict("dead_token")
        if answer.status == 400 or error.code == "SENDER_ID_MISMATCH":
            return Verdict("rejected", cause)
        if (
            answer.status == 401 and error.code != "THIRD_PARTY_AUTH_ERROR"
        ):  # That code is about Apple's credentials, not ours.
            self._account.discard(token)
        if answer.status == 429 and not answer.not_before:
            return Verdict("retry", cause, self._now() + MINUTE)  # The shortest wait that FCM allows.
        return Verdict("retry", cause, answer.not_before)


def _payload(message: Message) -> dict[str, Any]:
    notice = message.notice
    title, body = inbox.notice_kinds()[notice.kind].wording(notice)
    key = notice.subject if is_id(notice.subject) else digest(notice.subject)
    people = {"player": notice.player_id, "opponent": notice.other_id, "opponent_name": message.other_name}
    data = {**notice.data, "type": notice.kind, **people}
    # Each platform has one key that collapses messages in transit, and Android and the web another for the screen.
    return {
        "token": message.push_token,
        "notification": {"title": title, "body": body.format(message.other_name or "a former player")},
        "data": {name: str(value) for name, value in data.items() if value is not None},
        "android": {"priority": "HIGH", "collapse_key": key, "notification": {"tag": key}},
        "apns": {
            "headers": {"apns-collapse-id": key},
            "payload": {"aps": {"sound": "default", "mutable-content": 1}},
        },
        "webpush": {"headers": {"Topic": key, "Urgency": "high"}, "notification": {"tag": key, "renotify": True}},
    }
