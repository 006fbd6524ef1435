"""The published formulas and figures, worked out here without the game's own code for them."""

import hashlib
import hmac
import re
from pathlib import Path
from statistics import mean

import pytest

from tests.game.table import created, played
from uno_backend.game import Join
from uno_backend.game import events as e
from uno_backend.game.dice import STANDARD_1


@pytest.mark.parametrize("entropy", [("", ""), ("left", ""), ("", "right"), ("A-z_0" * 12, "9")])
@pytest.mark.parametrize("byte", [0, 7, 255])
def test_anyone_can_recompute_a_finished_match_from_its_events(entropy, byte):
    events = [record.event for record in played(bytes([byte]) * 32, entropy, target_score=60).records]
    opening, joining, seed = events[0], events[1], bytes.fromhex(events[-1].seed)

    def h(label):
        message = f"{opening.entropy}:{joining.entropy}:{label}".encode()
        return int(hmac.new(seed, message, hashlib.sha256).hexdigest(), 16)

    assert (opening.entropy, joining.entropy) == entropy
    assert opening.commitment == hashlib.sha256(seed).hexdigest()
    assert re.fullmatch("[0-9a-f]{64}", events[-1].seed)
    deals = [event for event in events if isinstance(event, e.RoundStarted)]
    assert deals[0].first == h("first") % 2
    for r, deal in enumerate(deals, 1):
        order = [die for _, die in sorted((h(f"deal:{r}:{die}"), die) for die in range(11))]
        assert (*deal.hands, deal.start_die) == (tuple(order[:5]), tuple(order[5:10]), order[10])
    rolls = [event for event in events if isinstance(event, e.DiceRolled)]
    assert len(rolls) > 3
    for k, roll in enumerate(rolls, 1):
        for die in roll.dice:
            assert str(die) == opening.dice[die.die][h(f"roll:{k}:{die.die}") % 6]


def test_a_match_rolls_the_dice_that_it_was_created_with():
    table = created(dice=(("blue 3",) * 6,) * 11)

    table.do(Join("bo"))

    assert table.hand(0) == table.hand(1) == ", ".join(["blue 3"] * 5)


def test_the_rules_page_lists_the_standard_dice():
    page = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")

    rows = [row.split(" | ") for row in re.findall(r"^\| (\d+ \|.*) \|$", page, re.MULTILINE)]

    assert rows == [[str(die), *faces] for die, faces in enumerate(STANDARD_1)]


def test_greedy_play_gives_the_reference_figures():
    rounds = [played(number.to_bytes(32)).state for number in range(1500)]

    # Three standard errors of 1,500 rounds.
    assert mean(state.round_moves for state in rounds) == pytest.approx(20.4, abs=1.0)
    assert mean(state.result.winner == state.first for state in rounds) == pytest.approx(0.54, abs=0.04)
