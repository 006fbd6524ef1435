"""The web client: one page for all its addresses, and the files that it loads."""

import json
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, abort

from uno_backend.http.replies import Reply

routes = Blueprint("pages", __name__)

_FOLDER = Path(__file__).parent.parent.parent / "web"
# Not `mimetypes`: it asks the system, and a browser refuses a module that Windows calls plain text.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".json": "application/json", ".svg": "image/svg+xml"}
_POLICY = "; ".join(
    (
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        "require-trusted-types-for 'script'",
        "trusted-types 'none'",
    )
)


def page(id: str = "") -> Response:
    return _answer(_FOLDER / "index.html", "text/html")


for _declared in json.loads((_FOLDER / "pages.json").read_bytes()):
    routes.add_url_rule(_declared["path"], view_func=page)


@routes.get("/web/<path:name>")
def asset(name: str) -> Response:
    path = _assets().get(name) or abort(404)
    return _answer(path, _TYPES[path.suffix])


@cache
def _assets() -> dict[str, Path]:
    return {path.relative_to(_FOLDER).as_posix(): path for path in _FOLDER.rglob("*") if path.suffix in _TYPES}


def _answer(path: Path, mimetype: str) -> Response:
    """As bytes, so that it is compressed, and revalidated by its content, like any other answer."""
    # The address of an unlisted match is its invitation, so it must not leak in a Referer header.
    headers = {"Content-Security-Policy": _POLICY, "Referrer-Policy": "no-referrer"}
    return Reply(path.read_bytes(), headers=headers, content_type=f"{mimetype}; charset=utf-8")
