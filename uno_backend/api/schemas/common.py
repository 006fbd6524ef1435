"""Answers that belong to no one feature."""

from marshmallow import Schema
from marshmallow.fields import Dict, Integer, String

from uno_backend.api.schemas.fields import doc


class Problem(Schema):
    status = Integer(required=True)
    title = String(required=True)
    detail = String(required=True, metadata=doc("The cause, for people."))
    code = String(required=True, metadata=doc("The cause, for programs. It is stable."))
    errors = Dict(keys=String(), values=String(), metadata=doc("What is wrong with each field."))


class Health(Schema):
    status = String(required=True)
