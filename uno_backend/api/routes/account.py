"""My account."""

from uno_backend.api.routing import Routes

routes = Routes("account")
