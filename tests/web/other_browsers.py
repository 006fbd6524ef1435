"""Firefox and WebKit as Debian packages them. Playwright drives only builds of its own."""

import json
import os
import re
import shutil
import signal
import subprocess
from contextlib import closing, contextmanager, suppress
from itertools import count

import websocket
from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionBuilder

from tests.support.databases import missing
from tests.support.server import eventually
from tests.web.browsing import PATIENCE_MS


class Firefox:
    """Over WebDriver BiDi, which it speaks itself. Selenium would need geckodriver, which Debian 12 lacks."""

    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def open(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        target, script = {"context": self._tab}, f"JSON.stringify(({expression}) ?? null)"
        answer = self._ask("script.evaluate", expression=script, target=target, awaitPromise=False)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def click_at(self, x, y):
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self._ask("input.performActions", context=self._tab, actions=[{"type": "pointer", "id": "m", "actions": steps}])

    def _ask(self, method, **params):
        own = next(self._ids)
        self._socket.send(json.dumps({"id": own, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv())).get("id") != own:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit:
    def __init__(self, driver):
        self._driver, self.open = driver, driver.get

    def evaluate(self, expression):
        return self._driver.execute_script(f"return ({expression})")

    def click_at(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox") or missing("firefox-esr on PATH")
    (folder / "user.js").write_text('user_pref("network.proxy.type", 0);\nuser_pref("intl.accept_languages", "en");\n')
    command = [program, "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"]
    with _running(command, folder, r"BiDi listening on (ws://\S+)") as address:
        options = {"suppress_origin": True, "http_no_proxy": ["*"], "timeout": PATIENCE_MS / 1000}
        with closing(websocket.create_connection(f"{address}/session", **options)) as socket:
            yield Firefox(socket)


@contextmanager
def webkit(folder):
    program, screen = (shutil.which(name) or missing(f"{name} on PATH") for name in ("WebKitWebDriver", "Xvfb"))
    with _running([screen, "-displayfd", "1", "-screen", "0", "1280x1024x24"], folder, r"(?m)^(\d+)\n") as display:
        service = webdriver.WebKitGTKService(program, env=_environment(folder) | {"DISPLAY": f":{display}"})
        with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as driver:
            yield WebKit(driver)


def _environment(folder):
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8", "LANGUAGE": "en"}


@contextmanager
def _running(command, folder, ready):
    """Gives what the pattern `ready` finds in the program's output."""
    log = folder / "output.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            command, stdout=output, stderr=output, env=_environment(folder), start_new_session=True
        )

    def announced():
        assert process.poll() is None, log.read_text()
        return re.search(ready, log.read_text())

    try:
        yield eventually(announced)[1]
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()
