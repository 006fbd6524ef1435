import pytest

from tests.hostile.visits import ROLES, RULES, VISITS
from tests.support.api import ok
from tests.support.databases import sql
from uno_backend.store.tables import metadata

EVERY_ROW = " UNION ALL ".join(
    f"SELECT '{name}'"
    + "".join(f" || '|' || coalesce(CAST({name}.{each.name} AS TEXT), '-')" for each in table.columns)
    + f" FROM {name}"
    for name, table in metadata.tables.items()
)


def dump(db):
    """In one statement, as it is taken around every refusal."""
    return sorted(sql(db, EVERY_ROW))


def test_every_route_has_a_visit():
    assert {visit.handler for visit in VISITS} == RULES.keys()


@pytest.mark.parametrize("role", ROLES)
def test_each_route_admits_only_whom_it_should_and_a_refusal_changes_nothing(api, db, world, role):
    headers = {} if role == "nobody" else getattr(world, role).headers

    for number, visit in enumerate(VISITS):
        due = visit.statuses[ROLES.index(role)]
        for method, path, body in visit.requests(world):
            before = dump(db) if due >= 400 else None
            answer = api.request(method, path, json=body, headers=headers | {"Idempotency-Key": f"{number:032}"})

            assert answer.status_code == due, (method, path, answer.text)
            if due >= 400:
                assert dump(db) == before, (method, path)
            if role == "banned" and due == 403:
                assert answer.json()["code"] == "banned", (method, path)

    before = dump(db)
    assert ok(world.owner.request("PATCH", "/v1/me", {"auto_draw": True}))["name"] == "Owner"
    assert dump(db) != before
