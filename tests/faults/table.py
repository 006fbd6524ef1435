"""Two people, or a person and a bot, who play match after match."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from tests.faults.client import GaveUp
from tests.faults.history import Request
from tests.support.api import greedy

_THINKING_SECONDS = 0.04
_RESIGNING = 0.02  # Results are what several matches contend for, so there should be many.


class Table:
    def __init__(self, client, history, chance, with_bot, closing_time, giving_up):
        self._client, self._history, self._chance, self._with_bot = client, history, chance, with_bot
        self._closing_time, self._giving_up = closing_time, giving_up
        self._people = {}
        self._latest_move = None

    def play(self):
        with suppress(GaveUp):
            people = [self._register() for _ in range(1 if self._with_bot else 2)]
            while not self._closing_time.is_set():
                match = self._start(*people)
                while match["status"] == "active" and not self._giving_up.is_set():
                    player = self._people.get(match["players"][match["turn"]]["id"])
                    match = self._move(match, player) if player else self._wait_for_bot(match)

    def _register(self):
        session = self._need(self._post("register", "/v1/players", {"name": self._key()[:12]}, expected=201))
        player = {"id": session["player"]["id"], "token": session["token"]}
        self._people[player["id"]] = player
        self._history.players.append(player)
        return player

    def _start(self, creator, joiner=None):
        options = {} if joiner else {"bot": self._chance.choice(["easy", "medium"])}
        match = self._need(self._post("create", "/v1/matches", options, creator, expected=201))
        if joiner is None:
            return match
        return self._need(self._post("join", f"/v1/matches/{match['id']}/join", {}, joiner, match))

    def _move(self, match, player):
        time.sleep(self._chance.uniform(0, _THINKING_SECONDS))
        if self._chance.random() < 0.1:
            self._client.send(self._wrong_move(match, player))
        resigns = self._chance.random() < _RESIGNING or self._closing_time.is_set()
        request = self._move_request(match, player, {"type": "resign"} if resigns else greedy(match, self._chance))
        answer = self._send_perhaps_twice(request)
        if answer.status != 200:
            return self._read(match)
        self._history.moves.append(answer)
        if self._latest_move and self._chance.random() < 0.05:
            self._client.repeat(self._latest_move)
        self._latest_move = request
        return answer.body["match"]

    def _wrong_move(self, match, player):
        move = greedy(match, self._chance)
        other_seat = 1 - match["turn"]
        wrongs = [
            self._move_request(match, player, move | {"version": match["version"] - 1}, 409),
            self._move_request(match, player, {"type": "place", "die": match["hands"][other_seat][0]["die"]}, 422),
        ]
        if opponent := self._people.get(match["players"][other_seat]["id"]):
            wrongs.append(self._move_request(match, opponent, move, 409))
        if self._latest_move and self._latest_move.player is player:
            wrongs.append(self._move_request(match, player, move, 422))
            wrongs[-1].key = self._latest_move.key
        return self._chance.choice(wrongs)

    def _wait_for_bot(self, match):
        path = f"/v1/matches/{match['id']}/events?after={match['version']}&wait=1"
        if self._need(Request("read", "GET", path))["items"]:
            return self._read(match)
        self._history.vain_waits += 1
        return match

    def _read(self, match):
        return self._need(Request("read", "GET", f"/v1/matches/{match['id']}"))

    def _need(self, request):
        """Without this answer the table cannot go on. The checker will say what was wrong with it."""
        answer = self._send_perhaps_twice(request)
        if answer.status != request.expected:
            raise GaveUp
        return answer.body

    def _send_perhaps_twice(self, request):
        if request.player is None or self._chance.random() >= 0.05:
            return self._client.send(request)
        with ThreadPoolExecutor(1) as thread:
            twin = thread.submit(self._client.repeat, request)
            answer = self._client.send(request)
            twin.result()
        return answer

    def _move_request(self, match, player, move, expected=200):
        body = {"version": match["version"]} | move
        return self._post("move", f"/v1/matches/{match['id']}/moves", body, player, match, expected)

    def _post(self, kind, path, body, player=None, match=None, expected=200):
        seen = match and {"id": match["id"], "version": match["version"]}
        return Request(kind, "POST", path, body, self._key(), player, seen, expected)

    def _key(self):
        return self._chance.randbytes(20).hex()
