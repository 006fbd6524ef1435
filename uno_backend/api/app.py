"""The Flask application, wired in one place."""

from flask import Flask

from uno_backend.api import caching, problems
from uno_backend.api.routes import account, history, leaderboards, matches, pairing, players, push, service
from uno_backend.api.routing import Services
from uno_backend.store.database import Database

ROUTES = tuple(feature.routes for feature in (players, account, push, matches, pairing, history, leaderboards, service))


def create_app(db: Database) -> Flask:
    app = Flask("uno_backend", static_folder=None)
    app.url_map.merge_slashes = False  # It would answer with a redirect in HTML.
    app.url_map.strict_slashes = False
    app.config["PROPAGATE_EXCEPTIONS"] = False
    app.extensions["uno"] = Services(db)
    for routes in ROUTES:
        app.register_blueprint(routes)
    problems.install(app)
    app.after_request(caching.finish)
    return app
