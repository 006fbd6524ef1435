from uno_backend.core.features import Feature
from uno_backend.features.service import monitoring, routes

FEATURE = Feature(routes=[routes.routes, monitoring.routes])
