"""My push."""

from uno_backend.api.routing import Routes

routes = Routes("push")
