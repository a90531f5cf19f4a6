"""The map editor, the judge's page, the reference, formats and the rest of the library."""

import json
import re

import pytest
from playwright.sync_api import expect

from clixhall.board.squares import parse_edge, parse_square
from clixhall.library.map_format import read_map
from tests.fixtures.clicking import Player
from tests.fixtures.pages import SIZES, audit, button

pytestmark = pytest.mark.browser


def point(page, place):
    """The middle of a square, or of an edge such as `C1-C2`."""
    ends = [Player(page).point_of(square) for square in place.split("-")]
    return [sum(axis) / len(ends) for axis in zip(*ends, strict=True)]


def drag(page, start, end):
    page.mouse.move(*point(page, start))
    page.mouse.down()
    page.mouse.move(*point(page, end), steps=8)
    page.mouse.up()


def test_a_drawn_map_is_undone_kept_saved_and_exported(page):
    page.goto("/maps")
    expect(page.get_by_role("link", name="Lantern Square")).to_be_visible()
    audit(page)
    page.get_by_role("link", name="Draw a map").click()
    button(page, "Water").click()
    drag(page, "A1", "C1")
    drag(page, "A5", "C5")
    button(page, "Undo").click()
    button(page, "Elevation").click()
    page.get_by_label("Shape").select_option("block")
    page.get_by_label("Draw both halves").check()
    drag(page, "E3", "F4")
    page.get_by_label("Draw both halves").uncheck()
    button(page, "Ramp").click()
    page.mouse.click(*point(page, "F3-G3"))
    button(page, "Walls").click()
    button(page, "Door").click()
    page.mouse.click(*point(page, "H8-H9"))
    audit(page)

    page.reload()
    page.get_by_label("Name").fill("The Weir")
    button(page, "Save").click()
    expect(page.get_by_role("heading", name="The Weir")).to_be_visible()
    with page.expect_response("**/counts-as"):
        page.get_by_label("Door").select_option("window")
    audit(page)
    with page.expect_download() as download:
        button(page, "Export").click()
    drawn, _ = read_map(json.loads(download.value.path().read_text()), "weir")
    assert [row[:4] for row in drawn.rows if "w" in row] == ["www."]
    assert [drawn.board.level(parse_square(at)) for at in ("E3", "F4", "G3", "K21", "L22")] == [2, 2, 1, 2, 2]
    assert drawn.ramps == (parse_edge("F3-G3"),)
    assert [(wall.edge.name, wall.kind) for wall in drawn.walls] == [("H8-H9", "door")]
    page.reload()
    expect(page.get_by_label("Door")).to_have_value("window")


def test_a_judge_on_a_phone_reads_a_line_rolls_an_attack_and_shares_it(new_page):
    page = new_page(**SIZES["phone"])

    def tap(square):
        page.get_by_role("application").scroll_into_view_if_needed()
        page.touchscreen.tap(*point(page, square))
        page.wait_for_function("() => !document.querySelector('[aria-busy=true]')")

    page.goto("/judge")
    button(page, "Lantern Square").click()
    page.get_by_role("button", name="Gullhaven Docks").click()
    expect(page.get_by_role("application", name="Gullhaven Docks")).to_be_visible()
    tap("H3")
    tap("H8")
    findings = page.get_by_role("list", name="Findings")
    expect(findings).to_contain_text("Blocked by blocking terrain at H5.")
    expect(findings.get_by_text("Blocking terrain blocks a line of fire")).to_be_visible()
    audit(page)
    tap("K3")
    expect(findings).to_contain_text("needs 7, 58%")

    button(page, "Play it out").click()
    page.get_by_label("Action").select_option("range")
    tap("K3")
    button(page, "Take this action").click()
    button(page, "A die shows 5").click()
    audit(page)
    button(page, "A die shows 2").click()
    expect(page.get_by_role("list", name="Steps")).to_contain_text("B takes 2 damage.")

    friend = new_page()
    friend.goto(page.url)
    expect(friend.get_by_role("list", name="Steps")).to_contain_text("B takes 2 damage.")
    button(friend, "Situation file").click()
    expect(friend.get_by_role("textbox", name="Situation file")).to_have_value(re.compile(r"dice: \[5, 2\]"))
    audit(friend)


def test_the_library_filters_compares_counts_and_corrects(page):
    names = page.get_by_role("heading", level=3)
    page.goto("/library")
    page.get_by_label("Powers").select_option(label="Leadership")
    page.get_by_label("Points, from").fill("70")
    page.reload()
    expect(names).to_have_text(["Captain Lumen", "Madame Vesper"])  # hers is granted by a trait
    with page.expect_response("**/api/collection"):
        button(page, "I own this").last.click()
    for box in page.get_by_label("Compare").all():
        box.check()
    page.get_by_label("Only what I own").check()
    expect(names).to_have_text(["Madame Vesper"])
    page.get_by_role("link", name="Compare 2 side by side").click()
    expect(page.get_by_role("row", name="Clicks of life").get_by_role("cell")).to_have_count(2)
    audit(page)

    page.goto("/library/hall006/edit")
    page.get_by_label("Points").fill("33")
    button(page, "Save to the library").click()
    expect(page.get_by_role("article").locator(".points")).to_have_text("33points")
    page.get_by_role("link", name="Sets").click()
    expect(page.get_by_text("Different units: 1.")).to_be_visible()
    audit(page)
    page.get_by_role("link", name="Moth (hall006)").click()
    page.on("dialog", lambda dialog: dialog.accept())
    button(page, "Take back the correction").click()
    expect(page.get_by_role("article").locator(".points")).to_have_text("20points")

    with page.expect_popup() as opened:
        page.get_by_role("link", name="Perplex").click()
    reference = opened.value
    expect(reference.locator(".picked")).to_contain_text("Perplex")
    expect(reference.locator(".picked")).to_be_in_viewport()
    reference.get_by_label("Search the reference").fill("orange defense")
    expect(reference.get_by_role("term")).to_contain_text(["Toughness"])
    audit(reference)


def test_a_shared_format_bans_a_figure_of_a_shared_team(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/teams/formats?name=Shop+night&banned=hall006")
    expect(page.get_by_text("hall006: Moth")).to_be_visible()
    audit(page)
    button(page, "Save").click()
    expect(page.get_by_role("heading", name="Shop night")).to_be_visible()

    page.goto("/teams/lamplighters")
    page.get_by_label("Format").select_option(label="Shop night")
    expect(page.get_by_text("Moth (hall006) is banned in Shop night.")).to_be_visible()
    button(page, "Share").click()
    button(page, "Copy a link").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    friend = new_page()
    friend.goto(page.evaluate("navigator.clipboard.readText()"))
    button(friend, "Use this team").click()
    expect(friend.get_by_label("Team name")).to_have_value("Lamplighters")
    expect(friend.get_by_text("Moth (hall006) is banned in Shop night.")).to_be_visible()
