"""The HTTP layer that all features share: routing, parsing, problems and the OpenAPI document."""
