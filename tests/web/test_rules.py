import pytest
from playwright.sync_api import expect

LARGE_TEXT = "document.documentElement.style.fontSize = '200%'"
OVERFLOW = "document.querySelector('main').scrollWidth - document.documentElement.clientWidth"


@pytest.mark.parametrize(
    ("locale", "line", "wild", "sources"),
    [("en", "The line", "wild", "Where the rules come from"), ("de", "Die Reihe", "Joker", "Woher die Regeln stammen")],
)
def test_a_phone_starts_with_pictures_of_the_rules_and_ends_with_their_sources(visit, locale, line, wild, sources):
    page = visit("/rules", locale=locale, viewport={"width": 320, "height": 720})

    expect(page.get_by_role("figure", name=line).get_by_role("img")).to_have_count(4)
    expect(page.get_by_role("figure", name=line)).to_be_in_viewport(ratio=1)
    expect(page.locator("li:has(.die.wild)")).to_have_text(wild)
    last_rule = page.locator(".rules li").last
    assert page.get_by_role("region", name=sources).bounding_box()["y"] > last_rule.bounding_box()["y"]
    expect(page.locator(".rules li:not(:has(.source))")).to_have_count(0)
    assert page.evaluate(OVERFLOW) <= 0
    page.evaluate(LARGE_TEXT)
    assert page.evaluate(OVERFLOW) <= 0
