from uno_backend.core.features import Feature
from uno_backend.features.review import analyses
from uno_backend.features.review.routes import routes

FEATURE = Feature(routes=[routes], jobs=[analyses.JOB])
