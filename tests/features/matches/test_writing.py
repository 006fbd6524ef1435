import pytest
from uno_backend.features.matches.company import Actor

from tests.support.api import ok, on_turn, start
from tests.support.databases import dump, sql
from tests.support.statements import watching
from uno_backend.core import event_log
from uno_backend.core.commands import Key
from uno_backend.features.matches import play, reading
from uno_backend.features.matches.writing import LockedMatch
from uno_backend.game import Draw, Resign, decide, fold, legal_moves


def state_of(db, match):
    return db.read(lambda tx: reading.current_state(tx, match["id"]))


def test_a_move_whose_last_statement_fails_stores_nothing(db, ada, bo):
    match = start(ada, bo)
    before = dump(db)

    def resign(tx):
        return play.move(tx, Actor(ada.id, Key.of("key", "resign")), match["id"], Resign)

    sql(db, "ALTER TABLE receipts RENAME COLUMN created_at TO hidden")
    with pytest.raises(db.engine.dialect.loaded_dbapi.Error, match="created_at"):
        db.write(resign)
    assert dump(db) == before

    sql(db, "ALTER TABLE receipts RENAME COLUMN hidden TO created_at")
    db.write(resign)
    changed = {name for name, rows in dump(db).items() if rows != before[name]}
    assert changed >= {"events", "receipts", "seeds", "matches", "seats", "activity", "results", "standings", "tallies"}


def test_the_seed_is_kept_apart_until_the_match_ends(db, api, ada, bo):
    running, withdrawn = start(ada, bo), ada.create()
    seeds = dict(sql(db, "SELECT match_id, seed FROM seeds"))
    elsewhere = str(dump(db) | {"seeds": []})
    assert [seed in elsewhere for seed in seeds.values()] == [False, False]

    ada.resign(running)
    ada.post(f"/v1/matches/{withdrawn['id']}/cancel")
    assert {match_id: api.events(match_id)[-1]["data"]["seed"] for match_id in seeds} == seeds
    assert sql(db, "SELECT * FROM seeds") == []


def test_a_bad_snapshot_changes_neither_the_state_nor_the_next_move(db, ada, bo):
    damages = [
        "NULL",
        "''",
        "'{stale}'",
        "substr(snapshot, 1, 90)",
        "'0' || substr(snapshot, 2)",
        "replace(snapshot, '\"scores\":[0,0]', '\"scores\":[0,7]')",
        *(["x'00ff'"] if db.engine.name == "sqlite" else []),
    ]
    for damage in damages:
        match = ada.create()
        this = f"WHERE id = '{match['id']}'"
        [(stale,)] = sql(db, f"SELECT snapshot FROM matches {this}")
        mover = Actor(on_turn(bo.join(match), ada, bo).id)
        state = state_of(db, match)
        [(seed,)] = sql(db, f"SELECT seed FROM seeds WHERE match_id = '{match['id']}'")

        sql(db, f"UPDATE matches SET snapshot = {damage.format(stale=stale)} {this}")
        assert state_of(db, match) == state, damage
        records = db.write(lambda tx, mover=mover, match=match: play.move(tx, mover, match["id"], Draw)).records
        assert [each.event for each in records] == list(decide(state, Draw(state.turn), bytes.fromhex(seed)))
        assert state_of(db, match) == fold(db.read(lambda tx, match=match: event_log.read(tx, match["id"])))


def test_a_late_move_runs_as_many_statements_and_reads_as_many_rows_as_the_first(db, ada, bo):
    match = start(ada, bo, target_score=1000)

    def cost():
        state = state_of(db, match)
        actor = Actor(state.players[state.turn], Key.of(str(state.version), "move"))
        with watching(db) as seen:
            db.write(lambda tx: play.move(tx, actor, match["id"], lambda seat: legal_moves(state)[-1]))
        return len(seen), seen.rows

    def dawdle(tx):
        locked = LockedMatch.load(tx, match["id"])
        for _ in range(150):
            locked.apply(legal_moves(locked.state)[-1])  # Drawing and passing never wins.
        locked.save()

    first = cost()
    db.write(dawdle)
    assert cost() == first


def test_a_players_stamps_rise_when_the_clock_stands_still_or_goes_back(db, clock, ada, bo, cy):
    stamps = []

    def note(match):
        stamps.append(state_of(db, match).changed_at)
        return match

    for step in (0, -3600, 0):
        theirs = note(ada.join(bo.create()))
        clock.advance(step)
        mine = note(ada.create())
        note(cy.join(mine))
        note(bo.resign(theirs))
        note(cy.create(opponent=ada.id))
        note(cy.resign(mine))
    assert stamps == sorted(set(stamps))


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
def test_a_move_takes_two_round_trips(db, ada, bo):
    match = start(ada, bo)
    link = db.read(lambda tx: tx.link)
    before = link.round_trips
    ok(on_turn(match, ada, bo).try_move(match, {"type": "draw"}, key="k"))
    assert link.round_trips - before == 2
