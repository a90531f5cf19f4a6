"""What pages show while the server is slow, and when a link leads nowhere."""

import pytest
from playwright.sync_api import expect

from tests.fixtures.pages import audit

pytestmark = pytest.mark.browser

WAYS_OUT = {
    "/play/gone": "/games",
    "/replay/gone": "/games",
    "/join/gone": "/lobby",
    "/events/gone": "/events",
    "/events/gone/print": "/events",
    "/events/gone/player": "/events",
    "/events/gone/projector": "/events",
    "/sim/gone": "/sim",
    "/library/gone": "/library",
    "/library/gone/edit": "/library",
    "/readings/gone": "/library",
    "/maps/own/gone": "/maps",
    "/maps/own/gone/edit": "/maps",
}


def test_the_home_page_says_that_it_is_loading_and_keeps_its_choices(page):
    held = []
    page.route("**/api/**", lambda route: held.append(route))
    page.goto("/?rules=2026")
    chosen = page.locator("main select:visible option:checked")
    expect(chosen).to_have_text(["Loading…", "Quick", "Loading…", "Loading…", "Loading…"])
    expect(page.get_by_role("img", name="Loading…")).to_have_count(3)

    page.route("**/api/**", lambda route: route.continue_())
    for route in held:
        route.continue_()
    expect(chosen).to_have_text(
        ["Lamplighters (300)", "Quick", "Midnight Carnival (300)", "Lantern Square", "2026"]
    )
    expect(page.get_by_role("img", name="Loading…")).to_have_count(0)


def test_a_link_to_nothing_says_so_and_offers_a_way_on(new_page):
    page = new_page(allow="404|WebSocket")
    for path, way_out in WAYS_OUT.items():
        page.goto(path)
        expect(page.get_by_role("alert")).to_be_visible()
        expect(page.locator(".empty").get_by_role("link")).to_have_attribute("href", way_out)
    audit(page)
