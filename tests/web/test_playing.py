import re

from playwright.sync_api import expect

from tests.support.api import ok, on_turn, start
from tests.web.browsing import (
    PLAIN_HOST,
    button,
    cut_off_posts,
    expect_position,
    lose_answers,
    make_move,
    match_id,
    play_until,
    player_of,
    until,
)

PHONE = {"width": 360, "height": 740}


def later(page, api, match, condition=lambda now: True):
    """The match once it has moved on."""
    return until(page, lambda: (now := api.match(match["id"]))["version"] > match["version"] and condition(now) and now)


def test_a_newcomer_plays_a_bot_to_the_end_and_again(site, visit):
    page = visit("/", viewport=PHONE)
    button(page, "Play the hard bot").click()
    match = {"id": match_id(page), "version": 0}

    while (match := later(page, site.api, match, lambda now: now["turn"] != 1))["status"] == "active":
        expect_position(page, match)
        make_move(page, match["legal_moves"][0])

    expect_position(page, match)
    expect(page.get_by_text("Every roll checks out")).to_be_visible()
    assert len(site.api.events(match["id"])[0]["data"]["entropy"]) >= 32
    button(page, "Rematch").click()
    page.wait_for_url(lambda url: match["id"] not in url)
    expect(button(page, "Resign")).to_be_visible()
    assert site.api.match(match_id(page))["rematch_of"] == match["id"]


def test_a_friend_joins_by_link_resigns_and_accepts_a_rematch(site, visit):
    host = visit("/")
    button(host, re.compile("Invite a friend")).click()
    friend = visit(host.get_by_label("Whoever opens this link").input_value())
    button(friend, "Join the match").click()
    expect(button(host, "Resign")).to_be_visible()
    expect(button(host, "Hint")).to_have_count(0)

    button(friend, "Resign").click()
    friend.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(host.locator(".prompt")).to_contain_text("resigns")
    first = match_id(host)
    button(host, "Rematch").click()
    button(friend, "Accept the rematch").click()

    for page in (host, friend):
        expect(button(page, "Resign")).to_be_visible()
    assert match_id(host) == match_id(friend) != first
    created, joined = site.api.events(first)[:2]
    assert not created["data"]["options"]["listed"]
    assert "" != created["data"]["entropy"] != joined["data"]["entropy"] != ""


def test_the_start_page_puts_my_turn_first_and_takes_challenges_lobby_and_matchmaking(site, visit, pair):
    me, other = pair
    mine = play_until(lambda match: match["turn"] == 0, me, other)
    play_until(lambda match: match["turn"] == 1, me, other)
    table = other.create()
    page = visit("/", me)
    rows = page.get_by_role("region", name="My matches").get_by_role("listitem")
    expect(rows.first.get_by_role("link")).to_have_attribute("href", f"/matches/{mine['id']}")

    declined = other.create(opponent=me.id)
    button(page, "Decline").click()
    expect(button(page, "Decline")).to_have_count(0)
    assert site.api.match(declined["id"])["result"]["reason"] == "declined"

    accepted = other.create(opponent=me.id)
    button(page, "Accept").click()
    assert match_id(page) == accepted["id"]

    page.get_by_role("link", name="Play", exact=True).click()
    button(page, re.compile(f"Join .{table['players'][0]['name']}")).click()
    assert match_id(page) == table["id"]

    page.go_back()
    page.get_by_text("Options").click()
    page.get_by_label("Length").select_option("200")
    button(page, re.compile("Find an opponent")).click()
    expect(page.get_by_role("heading", name="Looking for an opponent")).to_be_visible()
    expect_position(page, ok(other.post("/v1/matchmaking", {"target_score": 200})))


def test_a_wild_is_placed_by_keyboard_and_focus_stays_at_the_table(site, visit, pair):
    match = play_until(lambda match: any("color" in move for move in match["legal_moves"]), *pair, target_score=1000)
    page = visit(f"/matches/{match['id']}", on_turn(match, *pair))
    expect_position(page, match)
    fitting = {move["die"] for move in match["legal_moves"] if "die" in move}
    expect(page.locator(".hand button:not([aria-disabled])")).to_have_count(len(fitting))

    wild = button(page, "Place wild").first
    wild.press("Enter")
    expect(button(page, "red")).to_be_focused()
    page.keyboard.press("Escape")
    expect(wild).to_be_focused()
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)

    expect_position(page, later(page, site.api, match))
    expect(page.get_by_role("log")).to_contain_text("places a wild and names yellow")
    assert page.evaluate("document.activeElement.closest('.play') !== null")


def test_a_hint_and_a_manual_call_of_uno(site, visit, pair):
    def can_go_down_to_one(match):
        return len(match["hands"][match["turn"]]) == 2 and len(match["legal_moves"]) > 1

    match = play_until(can_go_down_to_one, *pair, uno_call="manual", rated=False)
    page = visit(f"/matches/{match['id']}", on_turn(match, *pair))

    button(page, "Hint").click()
    expect(page.locator(".prompt")).to_have_text(re.compile(r"Hint: (place|draw|pass).* \(\d+% to win\)"))
    button(page, "Call UNO").click()
    make_move(page, match["legal_moves"][0])

    expect(page.locator(".caption")).to_contain_text("UNO!")


def test_a_move_whose_answer_is_lost_is_repeated_under_one_key(site, visit, pair):
    match = start(*pair)
    page = visit(f"/matches/{match['id']}", on_turn(match, *pair))
    keys = lose_answers(page, "**/moves")

    button(page, "Draw").click()
    until(page, lambda: len(keys) >= 2)
    page.unroute_all(behavior="wait")

    expect(page.locator(".prompt")).not_to_contain_text("Sending")
    expect_position(page, site.api.match(match["id"]))
    assert len(set(keys)) == 1
    assert [event["type"] for event in site.api.events(match["id"])].count("dice_drawn") == 1
    expect(page.get_by_role("alert")).to_be_empty()


def test_a_move_that_never_left_is_sent_after_a_reload(site, visit, pair):
    match = start(*pair)
    page = visit(f"/matches/{match['id']}", on_turn(match, *pair))
    cut_off_posts(page, arriving=False)

    button(page, "Draw").click()
    expect(page.get_by_text("No connection")).to_be_visible()
    assert site.api.match(match["id"])["version"] == match["version"]
    page.reload()

    expect_position(page, later(page, site.api, match))
    until(page, lambda: "pending" not in page.evaluate("Object.keys(localStorage).join()"))


def test_on_plain_http_a_guest_outlasts_a_lost_answer_plays_and_is_told_why_rolls_go_unchecked(site, visit):
    page = visit("/", url=f"http://{PLAIN_HOST}:{site.port}")
    cut_off_posts(page, arriving=True)
    button(page, "Play the easy bot").click()
    registered = until(page, lambda: page.evaluate("window.lostAnswer"))["player"]

    page.reload()
    button(page, "Play the easy bot").click()
    match = site.api.match(match_id(page))
    assert match["players"][0]["id"] == registered["id"]

    player_of(page, site.api).resign(match)
    expect(page.get_by_text("only on HTTPS or localhost")).to_be_visible()
