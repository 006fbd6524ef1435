from uno_backend.core.features import Feature
from uno_backend.features.pages.routes import routes

FEATURE = Feature(routes=[routes])
