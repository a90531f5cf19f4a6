"""A shop event for 13, from pasted names to an exported top four, on one laptop."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.fixtures.clicking import Player

pytestmark = pytest.mark.browser

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ines", "Jo", "Kit", "<b>Lu</b>", "=Mo"]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
WHILE_DOWN = "ERR_CONNECTION|ERR_EMPTY_RESPONSE|ERR_CONTENT_LENGTH|ERR_SOCKET"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def show(page, tab):
    page.get_by_role("tab", name=tab, exact=True).click()


def table(page, number):
    return page.get_by_role("listitem", name=f"Table {number}", exact=True)


def seated(page):
    return [
        [name.strip() for name in row.locator(".name").all_inner_texts()]
        for row in page.locator("li.table").all()
    ]


def enter(page, number, points, winner=None):
    row = table(page, number)
    for box, scored in zip(row.get_by_role("textbox").all(), points, strict=True):
        box.fill(str(scored))
    if winner is not None:
        row.locator(".name").nth(winner).click()
    row.get_by_role("textbox").last.press("Enter")
    expect(row.get_by_role("button", name="Saved")).to_be_visible()


def finish(page, tables):
    for number in tables:
        enter(page, number, (300 - number, 40 + number))


def pair(page, number):
    press(page, f"Pair round {number}")
    expect(page.get_by_role("heading", name=f"Round {number}")).to_be_visible()
    return seated(page)


def seconds(page):
    minutes, rest = page.get_by_role("timer").inner_text().split(":")
    return int(minutes) * 60 + int(rest)


def test_a_shop_event_runs_from_start_to_finish_through_a_restart(new_page, server):
    desk = new_page(allow=WHILE_DOWN)
    outside = []
    desk.on("request", lambda request: server.url in request.url or outside.append(request.url))
    desk.goto("/events")
    desk.get_by_label("Event name").fill("Saturday Clix")
    desk.get_by_label("Swiss rounds").fill("4")
    desk.get_by_label("Players, one a line").fill("\n".join(NAMES))
    press(desk, "Create event")
    expect(desk.get_by_role("heading", name="13 players")).to_be_visible()
    address = desk.url

    # A list is checked, and the judge accepts it anyway.
    press(desk, "Ada")
    desk.get_by_label("Team list").fill("Belfry\nThe Undertow\nCaptain Lumen")
    press(desk, "Check and hand in")
    expect(desk.get_by_text("5 over the build total")).to_be_visible()
    press(desk, "Accept it anyway")
    expect(desk.get_by_text("A judge has accepted this force.")).to_be_visible()

    # Six tables and a bye, changed by hand and printed.
    drawn = pair(desk, 1)
    assert len(drawn) == 6
    desk.get_by_text("Change the pairings").click()
    desk.get_by_label("Player", exact=False).and_(desk.locator("select")).first.select_option(
        label=drawn[0][1]
    )
    desk.get_by_label("Other player").select_option(label=drawn[1][0])
    press(desk, "Swap")
    expect(table(desk, 1).locator(".name").last).to_have_text(drawn[1][0])
    played = seated(desk)
    desk.get_by_role("link", name="Print").click()
    show(desk, "Result slips")
    expect(desk.get_by_role("columnheader", name="Signature")).to_have_count(6)
    desk.get_by_role("link", name="Back to the desk").click()
    press(desk, "Start the round")
    room = new_page(allow=WHILE_DOWN)
    room.goto(f"{address}/projector")
    expect(room.get_by_text("The round has begun")).to_be_visible()
    expect(room.get_by_text("<b>Lu</b>")).to_be_visible()

    # Equal points go to a roll-off; a phone reports; the laptop dies with tables in play.
    enter(desk, 1, (150, 150), winner=1)
    phone = new_page(allow=WHILE_DOWN, **PHONE)
    phone.goto(f"{address}/player")
    press(phone, played[1][0])
    expect(phone.get_by_role("heading", name="Table 2")).to_be_visible()
    phone.get_by_label(f"Points of {played[1][0]}").fill("210")
    phone.get_by_label(f"Points of {played[1][1]}").fill("95")
    press(phone, "Send to the judge")
    expect(phone.get_by_text("A judge will accept it")).to_be_visible()
    press(desk, "More for table 3")
    with desk.expect_popup() as opened:
        desk.get_by_role("link", name="Check a line of fire").click()
    judge = opened.value
    judge.get_by_role("application").wait_for()
    for square, prompt in (("J3", "figure that acts"), ("J8", "target")):
        expect(judge.locator(".notice")).to_contain_text(prompt)
        judge.mouse.click(*Player(judge).point_of(square))
    expect(judge.get_by_role("list", name="Findings")).to_contain_text("Blocked by blocking terrain at J5.")
    judge.close()
    press(desk, "+5 min")
    expect(room.get_by_text("+5 min")).to_be_visible()
    expect(desk.get_by_role("timer")).not_to_have_text("50:00")
    before = seconds(desk)
    server.kill()
    expect(room.get_by_text("cannot be reached")).to_be_visible()
    server.start()
    desk.reload()
    expect(table(desk, 1).get_by_role("button", pressed=True)).to_have_text(played[0][1])
    assert 0 < seconds(desk) <= before
    expect(table(desk, 3).get_by_text("+5 min")).to_be_visible()
    expect(room.get_by_text("cannot be reached")).to_be_hidden()
    press(desk, "Accept")
    expect(phone.get_by_text(f"{played[1][0]} beat {played[1][1]}, 210–95", exact=True)).to_be_visible()
    phone.close()

    # A late arrival takes on the bye, and no table in play moves.
    show(desk, "Players")
    desk.get_by_label("Late entry").fill("Nell")
    press(desk, "Add to the event")
    expect(desk.get_by_role("heading", name="14 players")).to_be_visible()
    show(desk, "Rounds")
    assert seated(desk)[:6] == played
    played = seated(desk)
    finish(desk, range(3, 8))

    # A drop, and a correction to round 1 while round 2 is in play.
    show(desk, "Players")
    desk.get_by_role("listitem", name="Bo", exact=True).get_by_role("button", name="Drop").click()
    expect(desk.get_by_role("heading", name="13 players")).to_be_visible()
    show(desk, "Rounds")
    second = pair(desk, 2)
    press(desk, "Round 1")
    enter(desk, 4, (10, 222))
    press(desk, "Round 2")
    assert seated(desk) == second
    finish(desk, range(1, 7))
    played += second
    for number in (3, 4):
        played += pair(desk, number)
        finish(desk, range(1, 7))
    assert len(set(map(frozenset, played))) == 25
    assert sum("Bo" in players for players in played) == 1

    # A top four, standings with every tiebreaker, and the sheets.
    press(desk, "Top 4")
    expect(desk.get_by_role("heading", name="Semi-finals", level=2)).to_be_visible()
    final = desk.get_by_role("list", name="Final", exact=True)
    expect(final.get_by_text("to be decided")).to_have_count(2)
    finalists = [players[0] for players in seated(desk)]
    finish(desk, (1, 2))
    expect(final.locator(".name")).to_have_text(finalists)
    press(desk, "Pair the next round")
    expect(desk.get_by_role("heading", name="Final", level=2, exact=True)).to_be_visible()
    champion = seated(desk)[0][1]
    enter(desk, 1, (0, 300))
    expect(desk.get_by_role("heading", name=f"{champion} wins")).to_be_visible()
    expect(room.get_by_role("heading", name="Final standings")).to_be_visible()
    show(desk, "Standings")
    expect(desk.get_by_role("columnheader", name=re.compile("Record|Points", re.IGNORECASE))).to_have_count(4)
    with desk.expect_download() as download:
        press(desk, "Standings sheet")
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert rows[0]["player"].removeprefix("'") == champion
    assert {row["player"] for row in rows} == {*NAMES[:-1], "'=Mo", "Nell"}
    assert (sorted(int(row["byes"]) for row in rows)[-4:], sum(int(row["wins"]) for row in rows)) == (
        [0, 1, 1, 1],
        28,
    )
    assert not outside


def test_a_draft_is_picked_on_a_phone_beside_computer_drafters(new_page):
    desk = new_page()
    desk.goto("/events")
    desk.get_by_label("Event name").fill("Draft night")
    desk.get_by_role("combobox", name="Format").select_option("battle_royale")
    desk.get_by_label("Booster set").fill("hall")
    desk.get_by_label("Figures in a booster").fill("2")
    desk.get_by_label("Players, one a line").fill("Ada\nBo")
    press(desk, "Create event")
    press(desk, "Ada")
    press(desk, "Show their own link")
    phone = new_page(**PHONE)
    phone.goto(desk.get_by_label("Link of Ada").input_value())
    show(desk, "Boosters")
    desk.get_by_label("Computer drafters in empty seats").check()
    press(desk, "Make the pods")
    press(desk, "Draft in the browser")
    press(desk, "Bo")
    for number in (1, 2):
        expect(phone.get_by_role("button", name="Pick:")).to_have_count(3 - number)
        phone.get_by_role("button", name="Pick:").first.click()
        expect(desk.get_by_role("heading", name=f"pick {number}")).to_be_visible()
        press(desk, "Let the computer pick")
    winner = pair(desk, 1)[0][0]
    enter(desk, 1, (90, 20))
    expect(phone.get_by_role("heading", name=f"{winner} picks a prize")).to_be_visible()


def test_a_sealed_event_leads_from_the_players_to_their_boosters(page):
    page.goto("/events")
    page.get_by_label("Event name").fill("Sealed Sunday")
    page.get_by_role("combobox", name="Format").select_option("sealed")
    page.get_by_label("Booster set").fill("hall")
    page.get_by_label("Players, one a line").fill("Ada\nBo")
    press(page, "Create event")
    press(page, "Go to the boosters")
    press(page, "Open virtual boosters")
    expect(page.get_by_text("no boosters yet")).to_have_count(0)
    page.reload()
    expect(page.get_by_role("heading", name="Pools")).to_be_visible()
    expect(page.get_by_role("button", name="Open virtual boosters")).to_have_count(0)
    pair(page, 1)
