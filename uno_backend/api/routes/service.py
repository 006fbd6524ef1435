"""Health checks and the API's description of itself."""

from pathlib import Path

import flask_swagger_ui
from flask import Response, current_app, request, send_from_directory
from sqlalchemy import select

from uno_backend.api import openapi
from uno_backend.api.call import Call
from uno_backend.api.render import Json
from uno_backend.api.replies import common_headers
from uno_backend.api.routing import Routes
from uno_backend.api.schemas.common import Health
from uno_backend.api.services import services
from uno_backend.store.sql import Sql
from uno_backend.store.tables import matches

routes = Routes("service")

_PING = Sql(select(matches.c.id).limit(1))
_OWN_FILES = Path(__file__).parent.parent / "static"
_SWAGGER_FILES = Path(flask_swagger_ui.__file__).parent / "dist"
_DOCS_POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"


@routes.operation("GET", "/healthz", returns=Health, quick=True)
def check_health(call: Call) -> Json:
    """Whether the process lives."""
    return {"status": "ok"}


@routes.operation("GET", "/readyz", returns=Health, quick=True)
def check_readiness(call: Call) -> Json:
    """Whether the database answers."""
    call.db.read(lambda tx: tx.all(_PING))
    return {"status": "ok"}


@routes.operation("GET", "/openapi.json", returns=openapi.Document)
def get_openapi(call: Call) -> Json:
    """This document."""
    return openapi.document(tuple(each for each in current_app.blueprints.values() if isinstance(each, Routes)))


@routes.get("/docs")
def docs_page() -> Response:
    response = _file(_OWN_FILES, "docs.html")
    response.headers["Content-Security-Policy"] = _DOCS_POLICY
    return response


@routes.get("/docs/<any('docs.js', 'swagger-ui-bundle.js', 'swagger-ui.css'):name>")
def docs_file(name: str) -> Response:
    return _file(_OWN_FILES if name == "docs.js" else _SWAGGER_FILES, name)


def _file(folder: Path, name: str) -> Response:
    """Always the whole file: ignoring `Range` is allowed, and leaves no range to be wrong."""
    response = send_from_directory(folder, name, conditional=False)
    response.headers.extend(common_headers(request.environ, services().db.now()))
    response.make_conditional(request)
    return response
