"""Holds every answer that a test sees to the OpenAPI document."""

import re
from functools import cache

from jsonschema import Draft202012Validator

from uno_backend.features import FEATURES
from uno_backend.http.openapi import document
from uno_backend.http.routing import Routes

BLUEPRINTS = [routes for feature in FEATURES for routes in feature.routes]
OPERATIONS = [operation for routes in BLUEPRINTS if isinstance(routes, Routes) for operation in routes.operations]


def check(response):
    """An httpx hook. The status, the content type and the body must be as documented, with no other fields."""
    request = response.request
    operation = _operation(request.method.lower(), request.url.path)
    if operation is None or response.headers.get("content-type", "").startswith("text/event-stream"):
        return
    response.read()
    documented = _closed_document()["paths"][operation[0]][operation[1]]["responses"]
    assert str(response.status_code) in documented, f"{operation} gave {response.status_code}: {response.text}"
    if "content" in documented[str(response.status_code)]:
        _validator(*operation, str(response.status_code), response.headers["content-type"]).validate(response.json())


def _operation(method, path):
    for template, pattern in _patterns():
        if pattern.fullmatch(path) and method in _closed_document()["paths"][template]:
            return template, method
    return None


@cache
def _patterns():
    paths = [path for path in _closed_document()["paths"] if path != "/openapi.json"]
    return [(path, re.compile(re.sub(r"\{\w+\}", "[^/]+", path))) for path in sorted(paths)]


@cache
def _closed_document():
    described = document()
    schemas = {
        name: each | {"additionalProperties": False} for name, each in described["components"]["schemas"].items()
    }
    return described | {"components": {"schemas": schemas}}


@cache
def _validator(path, method, status, content_type):
    described = _closed_document()
    schema = described["paths"][path][method]["responses"][status]["content"][content_type]["schema"]
    return Draft202012Validator(schema | {"components": described["components"]})
