"""The play screen's controls, at small positions."""

import re

import pytest
from playwright.sync_api import expect

from clixhall.table.tables import Tables
from clixhall.table.terms import Policy, Terms
from tests.fixtures.accessibility import serious_faults
from tests.fixtures.clicking import Player
from tests.fixtures.games import open_duel
from tests.fixtures.positions import ours, theirs

pytestmark = pytest.mark.browser

POSITION = {
    "actions": 6,
    "figures": {
        "boxer": ours("A1", damage=3),
        "ram": ours("A6", speed=6, powers=["charge"]),
        "hawk": ours("K1", abilities=["flight"]),
        "mason": ours("L1", range=4, powers=["barrier"]),
        "spy": ours("H12", range=6, bolts=2, attack=30, damage=3, powers=["outwit"]),
        "ox": theirs("F10", powers=["toughness"]),
        "yak": theirs("H9"),
        "guard": theirs("A2", defense=17, powers=["toughness"]),
        "far": theirs("E6"),
    },
}


@pytest.fixture
def sit(database, new_page):
    def open_position(position=POSITION, **options):
        game = open_duel(Tables(database), Terms(Policy.PRACTICE), position, ("human", "quick"))
        page = new_page(**options)
        page.goto(f"/play/{game}#key=seat-0")
        me = Player(page)
        me.wait_for_turn()
        return me

    return open_position


def figure(me, name):
    return next(each for each in me.ask()["game"]["figures"] if each["id"] == name)


def test_acting_with_the_mouse(sit):
    me = sit()
    log = me.page.get_by_role("log")

    me.click_square("A1")
    me.click_square("A2")
    expect(me.bar).to_contain_text("attack 10 against defense 17: needs 7, 58%.")
    expect(me.bar).to_contain_text("3 damage to guard, Toughness leaves 2.")
    assert figure(me, "boxer")["tokens"] == 0
    assert serious_faults(me.page) == []
    me.press("Confirm")
    assert (me.clicks, figure(me, "boxer")["tokens"]) == (3, 1)

    for square in ("A6", "E6", "D6"):
        me.click_square(square)
    me.press("Confirm")
    assert (me.clicks, figure(me, "ram")["at"]) == (7, "D6")
    expect(log).to_contain_text("to attack, needing 7.")

    me.click_square("K1")
    me.click_square("K12")
    expect(me.bar).to_contain_text("hawk cannot reach K12 in 8 squares.")
    me.click_square("K5")
    me.press("Carry mason")
    me.click_square("J6")
    me.press("Confirm")
    assert figure(me, "mason")["at"] == "J6"
    me.press("Undo")
    assert figure(me, "mason")["at"] == "L1"

    me.click_square("L1")
    me.click_action("barrier")
    for square in ("L3", "K3"):
        me.click_square(square)
    me.press("Confirm")
    assert sorted(piece["at"] for piece in me.ask()["game"]["pieces"]) == ["K3", "L3"]

    me.click_square("E6")
    me.page.get_by_role("button", name="By hand").click()
    me.page.get_by_label("Change").select_option("Place in a square")
    me.click_square("H8")
    me.page.get_by_role("button", name="Apply").click()
    expect(me.page.locator('[data-figure="far"]')).to_contain_text("H8")
    expect(me.bar.get_by_text("far is placed in H8.")).to_be_visible()

    before = me.clicks
    me.click_square("H12")
    me.click_action("outwit")
    me.click_square("F10")
    expect(me.bar.locator("[data-option]")).to_have_text(["1 Toughness"])
    me.press("1 Toughness")
    expect(me.bar).to_contain_text("ox: cannot use Toughness")
    for square in ("F10", "H9"):  # the spy is still selected
        me.click_square(square)
    me.press("Confirm")
    me.press("yak 0")
    me.press("Deal the damage")
    expect(me.bar).to_contain_text("Critical hit: ox.")  # which adds 1 to each share
    assert (me.clicks - before, figure(me, "ox")["click"], figure(me, "yak")["click"]) == (9, 4, 3)
    while me.stage != "action":  # doubles offer knock back
        me.press("Skip")

    me.press("End turn")
    expect(me.bar).to_contain_text("Still unused: actions (2).")


def test_acting_with_the_keyboard(sit):
    me = sit(color_scheme="dark")
    keys = me.page.keyboard
    keys.press("]")
    keys.press("]")
    expect(me.bar).to_contain_text("ram: pick a square")
    keys.press("l")
    expect(me.bar).to_contain_text("A6 to A6, distance 0: clear.")
    keys.press("ArrowRight")
    keys.press("ArrowDown")
    expect(me.bar).to_contain_text("A6 to B7, distance 1: clear.")
    keys.press("Enter")
    expect(me.bar).to_have_attribute("data-stage", "ready")
    assert serious_faults(me.page) == []
    keys.press("Enter")
    expect(me.page.get_by_role("log")).to_contain_text("ram moves to B7.")
    keys.press("u")
    expect(me.page.get_by_role("log")).not_to_contain_text("ram moves")


def test_acting_by_touch_on_a_phone(sit):
    me = sit(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    me.tap_square("K1")
    me.tap_square("H4")
    assert figure(me, "hawk")["at"] == "K1"
    me.tap_square("H4")
    assert figure(me, "hawk")["at"] == "H4"
    for square in ("A1", "A2", "A2"):
        me.tap_square(square)
    expect(me.bar).to_contain_text(re.compile(r"boxer rolls \d+ to attack, needing 7"))

    screen = me.page.context.new_cdp_session(me.page)

    def touch(kind, *points):
        fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    def square_width():
        return me.point_of("B1")[0] - me.point_of("A1")[0]

    before, (x, y) = square_width(), me.point_of("F6")
    touch("Start", (x - 30, y), (x + 30, y))
    touch("Move", (x - 60, y), (x + 60, y))
    touch("End")
    expect(me.page.get_by_role("button", name="Zoom out")).to_be_enabled()
    assert square_width() == pytest.approx(2 * before, rel=0.1)

    touch("Start", me.point_of("E6"))
    expect(me.page.get_by_role("heading", name="far")).to_be_visible()
    touch("End")
    assert me.page.evaluate("() => document.documentElement.scrollWidth") == 390
    assert serious_faults(me.page) == []


def test_an_oblong_base_is_turned_as_it_moves(sit):
    me = sit({"figures": {"van": ours("B2", base="2x1"), "far": theirs("K11")}})
    me.click_square("B2")
    me.click_square("F4")
    me.press("Turn the base")
    me.press("Confirm")
    assert figure(me, "van")["base"] == [1, 2]
