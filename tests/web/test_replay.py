import re

import pytest
from playwright.sync_api import expect

from tests.support.api import greedy, ok, on_turn, play_out, start
from tests.web.browsing import button, expect_position, face_name, navigate


@pytest.fixture(scope="module")
def finished(site):
    """A match of several rounds."""
    players = site.api.register(), site.api.register()
    while (match := play_out(start(*players, target_score=20), *players))["round"] < 2:
        pass
    return match


def test_a_replay_steps_scrubs_and_links_with_no_further_request(site, visit, finished):
    positions = site.api.every(f"/v1/matches/{finished['id']}/positions", cursor_name="after", limit=200)
    page = visit("/rules")
    # Small pages, as a match of many hundred moves has several.
    page.route("**/positions?*", lambda route: route.continue_(url=route.request.url.replace("limit=200", "limit=15")))
    navigate(page, f"/matches/{finished['id']}")
    expect_position(page, finished)
    expect(page.locator(".log li")).to_have_count(len(positions) - 1)
    asked = []
    page.on("request", lambda request: "/analysis" in request.url or asked.append(request.url))

    for key, index in (("ArrowLeft", -2), ("Home", 1), ("ArrowLeft", 1), ("ArrowRight", 2)):
        page.keyboard.press(key)
        expect_position(page, positions[index])
    page.get_by_role("combobox", name="Round").select_option("2")
    expect_position(page, next(each for each in positions if each["round"] == 2))
    page.locator(".log button").nth(3).click()
    expect_position(page, positions[4])
    page.get_by_role("slider").fill(str(len(positions) - 3))
    page.get_by_label("Speed").select_option("4")
    button(page, "Autoplay").click()
    expect_position(page, finished)
    page.get_by_role("slider").fill("7")
    page.wait_for_url(f"**?at={positions[7]['version']}")
    assert [url for url in asked if "/v1/" in url] == []

    navigate(page, page.url)
    expect_position(page, positions[7])


def test_the_analysis_draws_the_curve_and_marks_the_blunders(site, visit, finished):
    page = visit(f"/matches/{finished['id']}")
    expect(page.get_by_role("img", name=re.compile("Chance that .* wins"))).to_be_visible()

    notes = ok(site.api.get(f"/v1/matches/{finished['id']}/analysis"))["moves"]
    blunders = sum(note["judgement"] == "blunder" for note in notes)
    assert len(page.locator(".curve").get_attribute("points").split()) == len(notes) + 1
    expect(page.locator(".mark.blunder")).to_have_count(blunders)
    expect(page.locator(".log .blunder")).to_have_count(blunders)
    page.keyboard.press("Home")
    shown = int(re.match(r"\d+", page.locator(".verdict").inner_text())[0])
    assert shown == pytest.approx(100 * abs(notes[0]["seat"] - notes[0]["chance"]), abs=0.51)


def test_a_spectator_follows_live_by_the_servers_clock_and_may_stay_behind(visit, pair):
    match = start(*pair, turn_seconds=36 * 3600 + 1800)
    page = visit(f"/matches/{match['id']}", reduced_motion="no-preference")
    expect_position(page, deal := match)
    page.clock.set_system_time("2001-01-01")
    opponent = page.get_by_role("region", name="Table").get_by_role("link").first
    opponent.focus()

    expect_position(page, match := on_turn(match, *pair).move(match, greedy(match)))
    expect(page.get_by_role("timer")).to_have_text("1 d 12 h")
    expect(opponent).to_be_focused()

    button(page, "Previous move").click()
    match = on_turn(match, *pair).move(match, greedy(match))
    expect(page.get_by_text("Move 0 of 2")).to_be_visible()
    expect_position(page, deal)
    button(page, "Back to the present").click()
    expect_position(page, match)

    expect_position(page, pair[0].resign(match))
    expect(page.get_by_text("Every roll checks out")).to_be_visible()


def test_the_check_passes_and_names_whatever_was_changed(site, visit, finished):
    events = site.api.events(finished["id"])
    roll = [event for event in events if event["type"] == "dice_rolled"][-1]
    deal = [event for event in events if event["type"] == "round_started"][-1]
    true = roll["data"]["dice"][0]
    false = true | {"color": "red", "symbol": "1" if true["symbol"] != "1" else "2"}
    named = f"die {true['die']} shows {face_name(false)}, but the seed gives {face_name(true)}"
    page = visit(f"/matches/{finished['id']}")
    proof = page.get_by_role("region", name="Fair dice")
    expect(proof).to_contain_text("Every roll checks out")

    for event, change, complaint in (
        (roll, {"dice": [false, *roll["data"]["dice"][1:]]}, named),
        (deal, {"hands": deal["data"]["hands"][::-1]}, f"another deal for round {finished['round']}"),
        (events[2], {"first": 1 - events[2]["data"]["first"]}, "start of round 1 to the other seat"),
        (events[-1], {"seed": "0" * 64}, "not the one that the server committed to"),
    ):
        page.route("**/positions?*", changing(event["seq"], change))
        navigate(page, f"/matches/{finished['id']}")
        expect(proof).to_contain_text(f"The check fails at event {event['seq']}.")
        expect(proof).to_contain_text(complaint)


def changing(seq, change):
    def answer(route):
        page = route.fetch().json()
        for event in (event for position in page["items"] for event in position["events"]):
            if event["seq"] == seq:
                event["data"] |= change
        route.fulfill(json=page)

    return answer
