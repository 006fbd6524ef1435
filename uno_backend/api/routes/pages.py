"""The web pages."""

from uno_backend.api.routing import Routes

routes = Routes("pages")
