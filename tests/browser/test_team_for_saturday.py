"""From a pasted list to a printed build sheet, by way of an import and a figure that is typed in."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.fixtures.clicking import Player
from tests.fixtures.pages import audit, button

pytestmark = pytest.mark.browser

LIST = """Saturday's team
• Heron (my taxi)
• NW 005 Heron 50
• 2x Pip
• Brass Key
• own001 Marsh Light
Sideline:
Old Guard
"""


def import_a_zip(page, folder):
    page.goto("/library/import")
    (folder / "units" / "torn.json").write_text("[{")
    page.get_by_label("Choose a zip or files").set_input_files(shutil.make_archive(folder, "zip", folder))
    expect(page.get_by_role("status").filter(has_text="Units:")).to_contain_text("Maps: 3.")
    expect(page.get_by_role("listitem").filter(has_text="torn.json")).to_be_visible()
    audit(page)


def type_in_a_figure(page):
    page.get_by_role("link", name="Type in", exact=True).click()
    page.get_by_label("Name", exact=True).fill("Marsh Light")
    page.get_by_label("Number").fill("001")
    page.get_by_label("Keywords").fill("Night Watch, Mystical")
    page.get_by_label("Attack on click 2").fill("12")
    button(page, "Poison").click()
    button(page, "Add a text").click()
    page.get_by_label("Card text").fill("Marsh Light can use Stealth.")
    expect(page.get_by_role("status").filter(has_text="automatic")).to_contain_text("can use Stealth")
    page.get_by_label("Card text").fill("Whistle a tune backwards.")
    expect(page.get_by_role("status").filter(has_text="by hand")).to_be_visible()
    audit(page)
    button(page, "Save to the library").click()
    expect(page.get_by_role("link", name="Add to my team")).to_be_visible()
    expect(page.get_by_role("cell", name="12 Poison")).to_be_visible()
    audit(page)


def plan_the_opening(page):
    page.get_by_role("link", name="Plan the opening").click()
    found = page.get_by_role("region", name="What can be hit")
    page.get_by_label("Rival").select_option(label="Rooftop Rats (150)")
    magpie = found.get_by_role("listitem").filter(has=page.get_by_role("button", name="Magpie Jones"))
    expect(magpie).to_contain_text("nobody")
    button(found, "Turn two").click()
    expect(magpie).to_contain_text("Heron")
    found.get_by_role("button", name="Marsh Light").click()
    page.get_by_role("application").scroll_into_view_if_needed()
    page.mouse.click(*Player(page).point_of("E1"))
    expect(button(found, "Marsh Light · E1")).to_be_visible()
    button(found, "Save this placement").click()
    expect(button(found, "Saved")).to_be_visible()
    page.reload()
    expect(button(found, "Marsh Light · E1")).to_be_visible()
    audit(page)
    button(page, "Back").click()


def test_a_pasted_list_becomes_a_printed_sheet(sized_page, invented_data):
    page = sized_page
    import_a_zip(page, invented_data)
    type_in_a_figure(page)

    page.goto("/teams")
    expect(page.get_by_role("link", name="Lamplighters")).to_be_visible()
    audit(page)
    page.get_by_role("link", name="Paste a list").click()
    page.get_by_label("Team list").fill(LIST)
    doubt = page.get_by_label("Line 2")
    expect(doubt.get_by_role("option")).to_contain_text(["NW005", "O4019"])
    expect(button(page, "Use this team")).to_be_disabled()
    audit(page)
    doubt.select_option(index=1)
    button(page, "Use this team").click()

    team = page.get_by_role("region", name="Team", exact=True)
    expect(team).to_contain_text("235 / 300")
    expect(team).to_contain_text("Heron (nw005) is Unique")
    expect(team).to_contain_text("Cards with text that is not automatic: 1")
    expect(button(team, "Night Watch")).to_have_attribute("aria-pressed", "true")
    button(team, "Remove Heron").last.click()
    page.get_by_label("Points of Heron").select_option("1")
    page.get_by_label("Give Brass Key to").select_option(label="Heron")
    page.get_by_label("Format").select_option(label="2021+")
    expect(team).to_contain_text("Old Guard (o4002) is from Old Four")
    audit(page)
    page.get_by_label("Format").select_option(label="Any set")
    button(page, "Add a map").click()
    page.get_by_role("button", name="Lantern Square").click()

    on_a_phone = page.viewport_size["width"] < 900
    if on_a_phone:
        button(page, "Add figures").click()
    page.get_by_label("Keeps the theme").check()
    page.get_by_label("Search the library").fill("lantern")
    expect(page.get_by_role("heading", name="Found: 1", exact=True)).to_be_visible()
    button(page, "Add Émile Lantern at 75").click()
    if on_a_phone:
        page.get_by_role("button", name=re.compile(r"^Team \d")).click()
    expect(team).to_contain_text("235 / 300")
    expect(team).to_contain_text("Legal · 2021 rules")

    button(page, "Save").click()
    expect(button(page, "Save a copy")).to_be_visible()
    page.reload()
    plan_the_opening(page)
    page.get_by_role("link", name="Build sheet").click()
    expect(page.get_by_role("heading", name="Saturday's team")).to_be_visible()
    expect(page.get_by_role("row")).to_contain_text(
        [
            re.compile("Heron.*Brass Key.*my taxi.*60"),
            "2 × Pip",
            "Marsh Light",
            "Émile Lantern",
            "235 / 300",
            "Old Guard",
        ]
    )
    expect(page.get_by_role("definition")).to_contain_text(["Night Watch", "Lantern Square", "Legal"])
    audit(page)
    assert pages_in(page.pdf()) == 1
    page.get_by_label("With the cards").check()
    assert pages_in(page.pdf()) > 1


def pages_in(pdf):
    return len(re.findall(rb"/Type\s*/Page\b", pdf))
