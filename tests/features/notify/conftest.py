from contextlib import ExitStack, closing

import pytest

from tests.features.notify.receivers import Firebase, Hook
from uno_backend.features.notify.courier import Courier
from uno_backend.settings import Settings


@pytest.fixture
def hook():
    with closing(Hook()) as receiver:
        yield receiver


@pytest.fixture
def firebase(tmp_path):
    with closing(Firebase(tmp_path)) as receiver:
        yield receiver


@pytest.fixture
def settings(database_url, hook, firebase):
    basics = {"UNO_DATABASE_URL": database_url, "UNO_RATE_LIMITS": "off"}
    return Settings.from_environment(basics | hook.environment() | firebase.environment())


@pytest.fixture
def courier(db):
    with ExitStack() as stack:
        yield lambda name, **options: stack.enter_context(closing(Courier(db, name, **options)))
