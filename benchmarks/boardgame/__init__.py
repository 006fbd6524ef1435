"""boardgame.io as a contender, on its best footing: one socket per match, no undo history, no second listener."""

import json
import random
import shutil
import subprocess
import time
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import aiohttp
import msgspec

from benchmarks import servers
from benchmarks.http import Connection
from benchmarks.players import CLIENTS
from uno_backend.game.dice import STANDARD_1

_FRAME = "42/uno,"  # Socket.IO's event in the game's namespace.


def install(folder: Path) -> None:
    for name in ("package.json", "server.js"):
        shutil.copy(Path(__file__).with_name(name), folder)
    subprocess.run(["npm", "install", "--silent", "--ignore-scripts"], cwd=folder, check=True)


def server(installed: Path, store: Path | None) -> AbstractContextManager[servers.Server]:
    command = ["node", str(installed / "server.js"), json.dumps(STANDARD_1), str(store or "memory")]
    return servers.running(command, {"NODE_ENV": "production"})


class Pair:
    def __init__(self, lobby: Connection, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._lobby = lobby
        self._socket = socket

    async def play_until(self, end: float) -> list[float]:
        latencies = []
        while time.perf_counter() < end:
            match_id = (await self._post("create", numPlayers=2))["matchID"]
            joined = [await self._post(f"{match_id}/join", playerID=seat, playerName=seat) for seat in "01"]
            secrets = [each["playerCredentials"] for each in joined]
            state = (await self._ask("sync", match_id, "0", secrets[0], 2))["state"]
            while "gameover" not in state["ctx"] and (began := time.perf_counter()) < end:
                legal, seat = state["G"]["legal_moves"], state["G"]["turn"]
                move = random.choice(legal[:-1] or legal)
                payload = {"type": move["type"], "args": [move], "playerID": str(seat), "credentials": secrets[seat]}
                action, version = {"type": "MAKE_MOVE", "payload": payload}, state["_stateID"]
                state = await self._ask("update", action, version, match_id, str(seat))
                assert state["_stateID"] == version + 1, "the move was refused"
                latencies.append(time.perf_counter() - began)
        return latencies

    async def _post(self, path: str, **body: object) -> Any:
        return msgspec.json.decode(await self._lobby.post(f"/games/uno/{path}", msgspec.json.encode(body)))

    async def _ask(self, event: str, *arguments: object) -> Any:
        await self._socket.send_str(_FRAME + msgspec.json.encode((event, *arguments)).decode())
        while not (frame := await self._socket.receive_str()).startswith(f'{_FRAME}["{event}"'):
            if frame == "2":
                await self._socket.send_str("3")
        return msgspec.json.decode(frame[len(_FRAME) :])[2]


@asynccontextmanager
async def pairs(port: int) -> AsyncIterator[list[Pair]]:
    async with AsyncExitStack() as stack:
        session, made = await stack.enter_async_context(aiohttp.ClientSession()), []
        for _ in range(CLIENTS):
            url = f"http://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
            socket = await stack.enter_async_context(session.ws_connect(url))
            await socket.receive_str()
            await socket.send_str("40/uno,")
            await socket.receive_str()
            made.append(Pair(await Connection.open(port), socket))
        yield made
