import re

from playwright.sync_api import expect

from tests.support.api import beat, ok
from tests.web.browsing import button, match_id, navigate, player_of

HOSTILE = "<img src=x onerror=alert(1)>שלום"


def test_names_stay_text_and_every_page_fits_a_phone(site, visit):
    hostile, wide, gone = site.api.register(HOSTILE), site.api.register("W" * 32), site.api.register()
    beat(hostile, gone)
    ok(gone.request("DELETE", "/v1/me"), 204)
    match, table = beat(hostile, wide), hostile.create()
    page = visit("/rules", wide, viewport={"width": 360, "height": 740}, color_scheme="dark", refusals=[404])

    for path, text in (
        ("/rules", "House ruling"),
        ("/account", "Save the password"),
        ("/", HOSTILE),
        ("/matches/AAAAAAAAAAAAAAAA", "Not found"),
        ("/watch", HOSTILE),
        ("/leaderboard", HOSTILE),
        (f"/players/{hostile.id}", "Deleted player"),
        (f"/matches/{table['id']}", HOSTILE),
        (f"/matches/{match['id']}", HOSTILE),
    ):
        navigate(page, path)
        expect(page.get_by_role("main")).to_contain_text(text)
        expect(page.locator("main img")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path
    expect(page.get_by_role("contentinfo")).to_contain_text("not affiliated")


def test_the_leaderboards_filters_lead_to_a_profile_and_a_challenge(site, visit, pair):
    winner, loser = pair
    match = [beat(winner, loser) for _ in range(2)][-1]
    name, day = match["players"][0]["name"], match["ended_at"][:10]
    page = visit("/leaderboard", loser)

    page.get_by_label("Ranked by").select_option("wins")
    page.get_by_label("Period").select_option("week")
    page.get_by_label("Any day in it").fill("2001-01-01")
    expect(page.get_by_text("No rated match has finished")).to_be_visible()
    page.get_by_label("Any day in it").fill(day)
    page.get_by_label("Name").fill(name)
    button(page, "Search").click()
    button(page, "Show rank").click()
    page.wait_for_url(f"**?by=wins&period=week&date={day}&around={winner.id}")
    page.reload()
    page.locator("tr.chosen").get_by_role("link", name=name).click()

    expect(page.get_by_role("heading", name=name)).to_be_focused()
    expect(page.get_by_role("img", name=re.compile(r"From 1500 to \d+ in 2 rated matches"))).to_be_visible()
    expect(page.get_by_role("region", name="Matches").get_by_role("listitem")).to_have_count(2)
    button(page, "Send a challenge").click()
    assert site.api.match(match_id(page))["challenged"]["id"] == winner.id


def test_a_guest_takes_a_name_and_a_password_and_logs_in_again(site, visit):
    guest = site.api.register()
    page = visit("/account", guest, refusals=[401])

    page.get_by_label("Your name").fill("Ada Lovelace")
    button(page, "Save the name").click()
    expect(page.get_by_role("banner")).to_contain_text("Ada Lovelace")
    page.get_by_label("New password").fill("analytical engine")
    button(page, "Save the password").click()
    expect(page.get_by_label("Current password")).to_be_visible()
    button(page, "Log out").click()
    expect(page.get_by_role("heading", name="Log in")).to_be_visible()

    page.get_by_label("Name").fill("Ada Lovelace")
    page.get_by_label("Password").fill("difference engine")
    button(page, "Log in").click()
    expect(page.locator("form .bad")).to_be_visible()
    page.get_by_label("Password").fill("analytical engine")
    button(page, "Log in").click()

    expect(page.get_by_role("region", name="My matches")).to_be_visible()
    assert player_of(page, site.api).id == guest.id
