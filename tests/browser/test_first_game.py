"""A newcomer's path: five lessons, the guided game, and what comes after it."""

import pytest
from playwright.sync_api import expect

from tests.fixtures.clicking import Player
from tests.fixtures.pages import audit, button

pytestmark = pytest.mark.browser


class Learner(Player):
    @property
    def coach(self):
        return self.page.get_by_role("region", name="Coach")

    def click_figure(self, figure):
        """On the map, since a phone keeps the list of figures in its sheet."""
        self.click_square(next(each["at"] for each in self.ask()["game"]["figures"] if each["id"] == figure))

    def act(self, figure, then):
        """Select a figure, pick a square, and confirm."""
        self.click_figure(figure)
        self.click_square(then)
        self.press("Confirm")

    def end_turn(self):
        seq = self.bar.get_attribute("data-seq")
        while self._is_still_at(seq):  # the first press may only warn
            self.press("End turn")

    def is_told(self, words):
        expect(self.coach).to_contain_text(words)

    def go_on(self, title):
        self.coach.get_by_role("button", name=f"Next: {title}").click()
        expect(self.coach.locator(".eyebrow")).to_contain_text(title)
        self.wait_for_turn()


def fix_the_dice(route):
    """With this seed every attack of the lessons hits, and none with a double."""
    route.continue_(post_data=route.request.post_data_json | {"seed": "0", "pace": 0})


def take_the_lessons(me):
    me.is_told("Select Cadet Wren")
    audit(me.page)
    me.act("a1", "B2")
    me.is_told("a wall is in the way")
    me.act("a2", "H4")
    me.end_turn()
    me.act("a2", "I2")

    me.go_on("Attacking and the dial")
    me.act("a1", "D3")
    me.is_told("turns the dial")
    me.act("a2", "D3")

    me.go_on("Action tokens")
    me.act("a1", "F4")
    me.end_turn()
    me.act("a1", "K4")
    me.end_turn()
    me.is_told("With two tokens")
    me.end_turn()
    me.act("a1", "M4")

    me.go_on("Line of fire and terrain")
    me.click_figure("a1")
    me.click_square("E2")
    expect(me.bar).to_contain_text("blocked by blocking terrain at E4")
    me.page.keyboard.press("Escape")
    me.act("a1", "I6")
    me.end_turn()
    me.act("a1", "E2")

    me.go_on("Powers")
    me.click_figure("a2")
    me.click_action("outwit")
    me.bar.get_by_role("button", name="Invulnerability").click()
    me.is_told("Charge")
    me.click_figure("a1")
    me.click_square("E2")
    me.click_square("D3")
    me.press("Confirm")
    me.act("a2", "E2")
    me.is_told("Well done")
    audit(me.page)


def test_a_newcomer_learns_plays_a_game_and_looks_up_a_figure(sized_page):
    page, me = sized_page, Learner(sized_page)
    page.route("**/api/learn/*/games", fix_the_dice)
    page.goto("/")
    page.get_by_role("main").get_by_role("link", name="Learn").click()
    page.get_by_role("button", name="Start the first lesson").click()
    take_the_lessons(me)

    me.go_on("Your first game")
    me.is_told("KO all three Rats")
    me.press("Hint")
    me.press("Confirm")
    me.press("Undo")
    assert all(figure["tokens"] == 0 for figure in me.ask()["game"]["figures"])
    me.play_to_the_end()
    me.is_told("and that wins the game")
    expect(page.get_by_role("region", name="Result")).to_contain_text("figures left")
    expect(button(page, "Rematch")).to_be_visible()
    expect(me.coach.get_by_role("link", name="Invite a friend")).to_be_visible()

    me.coach.get_by_role("link", name="Look up a figure").click()
    page.get_by_label("Search the library").fill("hall 023")
    expect(page.get_by_role("heading", level=3)).to_have_text(["Sergeant Stout"])
    audit(page)
    page.goto("/learn")
    expect(page.get_by_role("img", name="Done")).to_have_count(6)
    audit(page)
