"""Firebase Cloud Messaging, HTTP v1."""

from collections.abc import Callable
from typing import Any
from urllib.parse import quote

import msgspec
from msgspec import Struct

from uno_backend.notify.notice import Letter, Verdict
from uno_backend.notify.service_account import ServiceAccount
from uno_backend.notify.web import Web
from uno_backend.times import MINUTE, rfc3339

_WORDS = {
    "your_turn": ("Your turn", "It is your turn against {}."),
    "challenged": ("New challenge", "{} challenges you."),
    "time_short": ("Time is short", "Your time against {} is running out."),
    "won": ("You won", "You won your match against {}."),
    "lost": ("You lost", "You lost your match against {}."),
    "none": ("Match over", "Your match with {} ended without a winner."),
    "unjoined": ("Match over", "Nobody joined your match."),
}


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

    async def send(self, web: Web, letter: Letter) -> Verdict:
        token = await self._account.access_token(web)
        if isinstance(token, Verdict):
            return token
        body = msgspec.json.encode({"message": _message(letter)})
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
        if answer.status == 401 and error.code != "THIRD_PARTY_AUTH_ERROR":  # That one is about APNs' credentials.
            self._account.discard(token)
        if answer.status == 429 and not answer.not_before:
            return Verdict("retry", cause, self._now() + MINUTE)  # The least that FCM asks for.
        return Verdict("retry", cause, answer.not_before)


def _message(letter: Letter) -> dict[str, Any]:
    notice, match = letter.notice, letter.notice.match_id
    title, body = _WORDS[(notice.outcome or notice.kind) if notice.opponent_id else "unjoined"]
    data = {
        "type": notice.kind,
        "match": match,
        "version": str(notice.version),
        "player": notice.player_id,
        "opponent": notice.opponent_id,
        "opponent_name": letter.opponent_name,
        "deadline": notice.deadline and rfc3339(notice.deadline),
        "outcome": notice.outcome,
        "reason": notice.reason,
    }
    # Each platform has one key that collapses messages in transit, and Android and the web another for the screen.
    return {
        "token": letter.push_token,
        "notification": {"title": title, "body": body.format(letter.opponent_name or "a former player")},
        "data": {name: value for name, value in data.items() if value},
        "android": {"priority": "HIGH", "collapse_key": match, "notification": {"tag": match}},
        "apns": {
            "headers": {"apns-collapse-id": match},
            "payload": {"aps": {"sound": "default", "mutable-content": 1}},
        },
        "webpush": {"headers": {"Topic": match, "Urgency": "high"}, "notification": {"tag": match, "renotify": True}},
    }
