import re

import pytest
from playwright.sync_api import expect

from tests.fixtures.pages import audit

pytestmark = pytest.mark.browser
SLOW_MS = 180_000


def test_two_versions_are_compared_and_a_game_is_replayed(page):
    page.goto("/sim")
    page.get_by_label("Compare with another version").check()
    for picker, team in zip(
        page.get_by_label("Force", exact=True).all(),
        ("rooftop-rats", "gullhaven-watch", "gullhaven-watch"),
        strict=True,
    ):
        picker.select_option(team)
    page.get_by_label("Games", exact=True).fill("2")
    page.get_by_role("button", name="Simulate").click()
    expect(page.get_by_text("The simulation is finished.")).to_be_attached(timeout=SLOW_MS)
    expect(page.get_by_text("On the same seeds:")).to_be_visible()
    expect(page.get_by_role("columnheader", name="Damage done")).to_be_visible()
    audit(page)
    page.get_by_role("button", name="Play it yourself").click()
    forces = page.get_by_label("Force", exact=True)
    expect(forces.first).to_have_value("rooftop-rats")
    expect(forces.last).to_have_value("gullhaven-watch")
    page.go_back()
    page.get_by_role("button", name="Replay").first.click()
    expect(page).to_have_url(re.compile("/replay/"), timeout=SLOW_MS)
