import pytest
from jsonschema import Draft202012Validator

from tests.clients import later
from tests.support import contract
from uno_backend.http.openapi import document

LATER = [
    *(("Event", event) for event in later.EVENTS["items"]),
    ("Result", later.RESULT),
    ("Problem", later.PROBLEM),
]


@pytest.mark.parametrize(("name", "answer"), LATER)
def test_the_document_allows_later_values_but_our_own_answers_must_be_listed(name, answer):
    def is_valid(described):
        schema = {"$ref": f"#/components/schemas/{name}", "components": described["components"]}
        return Draft202012Validator(schema).is_valid(answer)

    assert is_valid(document())
    assert not is_valid(contract.closed_document())
