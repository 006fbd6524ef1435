"""What was removed or narrowed between two surfaces. Additions are no breaks."""

import re
from functools import partial

from tests.compatibility import schema_breaks

_sent = partial(schema_breaks.breaks, is_sent=True)
_BY_POSITION = ("positional_only", "positional_or_keyword")


def between(old, new):
    return [
        *_api(old["openapi"], new["openapi"]),
        *_each("", old["commands"], new["commands"], _command),
        *_each("", old["settings"], new["settings"], _sent),
        *_each("game.", old["python"], new["python"], _python),
    ]


def _each(prefix, old, new, compare):
    for name in old:
        yield from compare(f"{prefix}{name}", old[name], new[name]) if name in new else [f"{prefix}{name}: is gone"]


def _inputs(where, old, new, compare):
    """Parameters, flags or arguments, by name."""
    yield from _each(f"{where} ", old, new, compare)
    for name, each in new.items():
        if each["needed"] and not old.get(name, {}).get("needed"):
            yield f"{where} {name}: is newly required"
        if old.get(name, {}).get("repeats") and not each.get("repeats"):
            yield f"{where} {name}: no longer repeats"


def _order(where, old, new):
    if new[: len(old)] != old:
        yield f"{where}: the order was {', '.join(old)}"


def _named(parameters):
    return {each["name"]: each for each in parameters}


def _api(old, new):
    components = (old["components"]["schemas"], new["components"]["schemas"])
    yield from _each("", _operations(old), _operations(new), partial(_operation, components))


def _operations(document):
    return {
        f"{method.upper()} {path}": each for path, ways in document["paths"].items() for method, each in ways.items()
    }


def _operation(components, where, old, new):
    def compare(is_sent, place, before, after):
        return schema_breaks.breaks(place, before["schema"], after["schema"], is_sent=is_sent, components=components)

    def response(place, before, after):
        yield from _each(f"{place} ", before.get("content", {}), after.get("content", {}), partial(compare, False))
        if "application/problem+json" in before.get("content", {}):
            yield from (f"{place}: the code {each} is gone" for each in sorted(_codes(before) - _codes(after)))

    if new["operationId"] != old["operationId"]:
        yield f"{where}: the operation id changed"
    if new["security"] not in ([], old["security"]):
        yield f"{where}: needs other credentials"
    yield from _inputs(where, _request(old), _request(new), partial(compare, True))
    yield from _each(f"{where} ", old["responses"], new["responses"], response)


def _request(operation):
    body = operation.get("requestBody", {})
    parts = {f"{each['in']} {each['name']}": each for each in operation.get("parameters", ())}
    parts |= {f"body {kind}": body | each for kind, each in body.get("content", {}).items()}
    return {name: {"schema": each["schema"], "needed": each.get("required", False)} for name, each in parts.items()}


def _codes(response):
    return set(re.findall(r"`(\w+)`", response["description"]))


def _command(where, old, new):
    before, after = _named(old["arguments"]), _named(new["arguments"])
    yield from _inputs(where, before | old["flags"], after | new["flags"], _sent)
    yield from _order(where, list(before), list(after))


def _python(where, old, new):
    before, after = _named(old.get("parameters", ())), _named(new.get("parameters", ()))
    yield from _inputs(where, before, after, _parameter)
    yield from _order(
        where, *([name for name in each if each[name]["kind"] in _BY_POSITION] for each in (before, after))
    )
    yield from (f"{where}: {each} is gone" for each in old.get("members", ()) if each not in new.get("members", ()))
    if "returns" in old:
        yield from (
            f"{where}: may newly return {each}" for each in new.get("returns", ()) if each not in old["returns"]
        )


def _parameter(where, old, new):
    yield from _sent(where, old, new)
    if new["kind"] not in (old["kind"], "positional_or_keyword"):
        yield f"{where}: is now {new['kind']}"
