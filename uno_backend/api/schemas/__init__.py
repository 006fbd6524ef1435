"""marshmallow schemas. Those of requests validate; those of answers describe, and the tests hold every answer
to them. Both make up the OpenAPI document."""
