from uno_backend.core.features import Feature
from uno_backend.features.leaderboards import checks, routes

FEATURE = Feature(
    routes=[routes.routes, routes.player_routes],
    errors={"not_ranked": 404},
    checks=[checks.Standings(), checks.Tallies()],
)
