"""Short cuts for the few routes that take most requests. Nothing here is needed to write a feature.

- `statements` compiles SQLAlchemy statements once, and runs them on the driver's connection.
- `pipeline` sends those statements to PostgreSQL together, so that a move takes two round trips.
- `fibers` runs a request on the event loop, without handing it to a thread.
- `schema` compiles a marshmallow schema's `dump`.

docs/architecture.md says what they buy. pyproject.toml lists the modules that may import them.
"""
