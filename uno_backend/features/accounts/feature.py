from uno_backend.core.features import Feature
from uno_backend.core.personal_data import Section
from uno_backend.features.accounts import devices, routes, schemas, signup_routes

FEATURE = Feature(
    routes=[signup_routes.routes, routes.routes],
    errors={"name_taken": 409},
    exports=[Section("tokens", schemas.Token, devices.export_page)],
)
