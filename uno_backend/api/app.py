"""The Flask application, wired in one place."""

import re

from flask import Flask

from uno_backend.api import problems
from uno_backend.api.replies import SERVER_TIME
from uno_backend.api.routes import (
    account,
    following,
    history,
    leaderboards,
    matches,
    monitoring,
    pages,
    pairing,
    players,
    push,
    review,
    service,
)
from uno_backend.api.services import Services
from uno_backend.bots.thinker import Thinker
from uno_backend.limits.limiter import Limiter
from uno_backend.limits.shared import Counters
from uno_backend.store.database import Database

_FEATURES = (
    players,
    account,
    push,
    matches,
    pairing,
    following,
    review,
    history,
    leaderboards,
    service,
    monitoring,
    pages,
)
ROUTES = tuple(feature.routes for feature in _FEATURES)


def create_app(db: Database, counters: Counters | None = None, thinker: Thinker | None = None) -> Flask:
    app = Flask("uno_backend", static_folder=None)
    app.url_map.merge_slashes = False  # It would answer with a redirect in HTML.
    app.url_map.strict_slashes = False
    app.config["PROPAGATE_EXCEPTIONS"] = False
    limiter = Limiter(db, counters) if counters and db.settings.rate_limits else None
    app.extensions["uno"] = Services(db, counters, limiter, thinker or Thinker())
    for routes in ROUTES:
        app.register_blueprint(routes)
    problems.install(app)
    if db.settings.cors_origins:
        _allow_origins(app, db.settings.cors_origins)
    return app


def _allow_origins(app: Flask, origins: tuple[str, ...]) -> None:
    from flask_cors import CORS

    # Patterns, or Flask-CORS would guess which origins are meant as one.
    patterns = [re.compile(".*" if each == "*" else re.escape(each) + r"\Z") for each in origins]
    CORS(
        app,
        origins=patterns,
        expose_headers=["ETag", "Retry-After", "X-Request-Id", SERVER_TIME],
        max_age=7200,
        always_send=False,
    )
