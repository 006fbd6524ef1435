"""Loopback servers that answer as Firebase and a webhook's receiver are documented to."""

import json
import threading
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from google.auth import jwt
from standardwebhooks import Webhook

SECRET = "whsec_" + "dGVzdHMg" * 5
OLD_SECRET = "whsec_" + "b2xkZXIg" * 5


class Receiver(ThreadingHTTPServer):
    """`answers` holds what to say instead of yes: (status, headers, body), or a function of the handler."""

    request_queue_size = 256

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.answers, self.tried, self.delivered, self.faults = [], [], [], []
        self.open = threading.Event()
        self.open.set()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self.open.set()
        self.shutdown()
        self.server_close()
        assert self.faults == []

    def take(self, message, answers, success):
        self.tried.append(message)
        self.open.wait(30)
        with suppress(IndexError):
            return answers.pop(0)
        self.delivered.append(message)
        return success


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_POST(self):
        try:
            answer = self.server.answer(self.path, self.headers, self.rfile.read(int(self.headers["Content-Length"])))
        except Exception as fault:
            self.server.faults.append(fault)
            answer = 400, {}, {}
        if callable(answer):
            self.close_connection = True
            answer(self)
            return
        status, headers, body = answer
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Hook(Receiver):
    def environment(self):
        return {"UNO_WEBHOOK_URL": f"{self.url}/hook?key=hidden", "UNO_WEBHOOK_SECRET": f"{SECRET}, {OLD_SECRET}"}

    def answer(self, path, headers, body):
        assert (path, headers["Content-Type"]) == ("/hook?key=hidden", "application/json")
        Webhook(OLD_SECRET).verify(body, dict(headers))
        message = Webhook(SECRET).verify(body, dict(headers)) | {"id": headers["webhook-id"]}
        return self.take(message, self.answers, (204, {}, b""))


@cache
def _key():
    return rsa.generate_private_key(65537, 2048)


class Firebase(Receiver):
    """`answers_to` is by push token, and `denials` is for the token exchange."""

    def __init__(self, folder):
        super().__init__()
        self.answers_to, self.denials, self.grants = {}, [], []
        pem = _key().private_bytes(
            serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        )
        self.account = {
            "type": "service_account",
            "project_id": "dice",
            "private_key_id": "1",
            "private_key": pem.decode(),
            "client_email": "sender@dice.test",
            "token_uri": f"{self.url}/token",
        }
        self.file = folder / "account.json"
        self.file.write_text(json.dumps(self.account, indent=2), encoding="utf-8-sig", newline="\r\n")

    def environment(self):
        return {"UNO_FCM_CREDENTIALS": str(self.file), "UNO_FCM_ENDPOINT": self.url + "/"}

    def answer(self, path, headers, body):
        if path == "/token":
            return self._exchange(headers, parse_qs(body.decode()))
        assert (path, headers["Content-Type"]) == ("/v1/projects/dice/messages:send", "application/json")
        assert headers["Authorization"].removeprefix("Bearer ") in self.grants
        message = json.loads(body)["message"]
        assert len(body) < 4096 and all(isinstance(value, str) for value in message["data"].values())
        answers = self.answers_to.get(message["token"], self.answers)
        return self.take(message, answers, (200, {}, {"name": "projects/dice/messages/1"}))

    def _exchange(self, headers, form):
        assert headers["Content-Type"] == "application/x-www-form-urlencoded"
        assert form["grant_type"] == ["urn:ietf:params:oauth:grant-type:jwt-bearer"]
        public = _key().public_key().public_bytes(serialization.Encoding.PEM, serialization.PublicFormat.PKCS1)
        claims = jwt.decode(form["assertion"][0], public, audience=self.account["token_uri"])
        assert claims["iss"] == self.account["client_email"] and claims["exp"] - claims["iat"] <= 3600
        assert claims["scope"] == "https://www.googleapis.com/auth/firebase.messaging"
        if self.denials:
            return self.denials.pop(0)
        self.grants.append(f"access-{len(self.grants)}")
        return 200, {}, {"access_token": self.grants[-1], "expires_in": 3599, "token_type": "Bearer"}


def fcm_error(status, code, message="Failed.", field=None, **headers):
    details = [{"@type": "type.googleapis.com/google.firebase.fcm.v1.FcmError", "errorCode": code}] if code else []
    if field:
        details.append({"@type": "type.googleapis.com/google.rpc.BadRequest", "fieldViolations": [{"field": field}]})
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return status, headers, {"error": {"code": status, "message": message, "details": details}}
