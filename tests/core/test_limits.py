from contextlib import closing
from dataclasses import replace
from ipaddress import ip_network

import pytest

from tests.support.api import Api, Player, ok, refused
from uno_backend.core.limits import rates
from uno_backend.core.limits.addresses import client_address, limit_key
from uno_backend.core.limits.shared import Counters
from uno_backend.core.services import Services
from uno_backend.features.accounts.signup_routes import GUESSES, REGISTRATIONS
from uno_backend.http.app import create_app
from uno_backend.times import SECOND

PROXIES = (ip_network("127.0.0.0/8"),)


@pytest.fixture
def settings(settings):
    return replace(settings, rate_limits=True, trusted_proxies=PROXIES)


@pytest.fixture
def workers(db, tmp_path):
    with closing(Counters(tmp_path, 3)) as one, closing(Counters(tmp_path, 3)) as other:
        yield Api.of(create_app(Services(db, one))), Api.of(create_app(Services(db, other)))


def from_address(address):
    return {"X-Forwarded-For": address}


def test_a_players_requests_count_across_workers_and_come_back_with_time(workers, clock):
    ada, bo = workers[0].register(), workers[0].register()
    twins = ada, Player(workers[1], ada.id, ada.token)
    for number in range(rates.REQUESTS.burst):
        ok(twins[number % 2].get("/v1/me/sync"))

    one_more = ada.post("/v1/matches")
    assert "requests for this player" in refused(one_more, 429, "rate_limited")["detail"]
    ok(bo.get("/v1/me"))

    clock.advance(int(one_more.headers["Retry-After"]))
    assert ok(ada.get("/v1/me/matches"))["items"] == []


def test_registrations_count_per_address(workers, clock):
    def register(number, address):
        return workers[number % 2].post("/v1/players", json={"name": str(number)}, headers=from_address(address))

    burst = REGISTRATIONS.burst
    for number in range(burst):
        ok(register(number, "192.0.2.1"), 201)

    one_more = register(burst, "198.51.100.7, 192.0.2.1")
    refused(one_more, 429, "rate_limited")
    assert int(one_more.headers["Retry-After"]) == REGISTRATIONS.interval / SECOND
    ok(register(burst, "192.0.2.2"), 201)
    clock.advance(int(one_more.headers["Retry-After"]))
    ok(register(burst + 1, "192.0.2.1"), 201)


def test_guessing_a_password_locks_out_neither_its_owner_nor_a_classmate(workers):
    api = workers[0]
    api.register("Ada", password="correct horse"), api.register("Bo", password="correct horse")

    def log_in(name, password, address):
        return api.post("/v1/tokens", json={"name": name, "password": password}, headers=from_address(address))

    for _ in range(GUESSES.burst):
        refused(log_in("Ada", "wrong horse", "192.0.2.1"), 401, "unauthorized")

    refused(log_in(" ADA", "correct horse", "192.0.2.1"), 429, "rate_limited")
    ok(log_in("Ada", "correct horse", "192.0.2.2"), 201)
    ok(log_in("Bo", "correct horse", "192.0.2.1"), 201)


def test_all_addresses_of_one_ipv6_customer_count_as_one(workers):
    def log_in(address):
        return workers[0].post("/v1/tokens", json={"name": "Ada", "password": "guess"}, headers=from_address(address))

    for number in range(GUESSES.burst):
        refused(log_in(f"2001:db8::{number + 1:x}"), 401, "unauthorized")
    refused(log_in("2001:db8::ffff"), 429, "rate_limited")
    refused(log_in("2001:db8:0:1::1"), 401, "unauthorized")


def test_the_waiters_of_a_dead_worker_are_forgotten_when_its_successor_starts(tmp_path):
    with closing(Counters(tmp_path, 3)) as living:
        with closing(Counters(tmp_path, 3)) as dying:
            assert [living.add_waiter("ada", 2), dying.add_waiter("ada", 2)] == [True, True]
        assert not living.add_waiter("ada", 2)
        with closing(Counters(tmp_path, 3)) as successor:
            assert [successor.add_waiter("ada", 2), successor.add_waiter("ada", 2)] == [True, False]


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "client"),
    [
        ("192.0.2.1", "198.51.100.7", "192.0.2.1"),
        ("127.0.0.1", "", "127.0.0.1"),
        ("127.0.0.1", "198.51.100.7, 192.0.2.1, 127.0.0.2", "192.0.2.1"),
        ("::ffff:127.0.0.1", "192.0.2.1:5555", "192.0.2.1"),
        ("127.0.0.1", "192.0.2.1, unknown", "127.0.0.1"),
        ("127.0.0.1", "[2001:DB8::1]:443", "2001:db8::/64"),
        ("2001:db8::2", "", "2001:db8::/64"),
    ],
)
def test_the_client_is_the_nearest_hop_that_is_not_trusted(peer, forwarded_for, client):
    assert limit_key(client_address(peer, forwarded_for, PROXIES)) == client
