"""Four players sign up by link and play three rounds at online tables."""

import re

import pytest
from playwright.sync_api import expect

from tests.fixtures.clicking import Player

pytestmark = pytest.mark.browser

FORCES = {"Ada": "Flint", "Bo": "Tinder", "Cy": "Pirouette", "Di": "Moth"}
POINTS = {"Ada": 55, "Bo": 50, "Cy": 45, "Di": 20}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def concede(page):
    press(page, "Table")
    press(page, "Concede")
    press(page, "Yes, give up the game")
    expect(page.get_by_role("heading", name="Defeat")).to_be_visible()


def test_a_four_player_online_event_runs_through_to_its_standings(new_page):
    desk = new_page()
    desk.goto("/events")
    desk.get_by_label("Event name").fill("Winter league")
    desk.get_by_label("Build total", exact=True).fill("100")
    desk.get_by_label("Played at online tables").check()
    desk.get_by_label("Players sign up by link").check()
    press(desk, "Create event")
    expect(desk.get_by_text("Nobody has entered yet.")).to_be_visible()
    link = f"{desk.url}/player"

    pages = {name: new_page() for name in FORCES}
    for name, page in pages.items():
        page.goto(link)
        page.get_by_label("Your name").fill(name)
        press(page, "Sign up")
        page.get_by_label("Team list").fill(FORCES[name])
        press(page, "Check and hand in")
        expect(page.get_by_text("This force is legal.")).to_be_visible()

    for number in (1, 2, 3):
        press(desk, f"Pair round {number}")
        expect(desk.get_by_role("heading", name=f"Round {number}")).to_be_visible()
        pairs = [
            sorted(map(str.strip, row.locator(".name").all_inner_texts()))
            for row in desk.locator("li.table").all()
        ]
        for table, (winner, loser) in enumerate(pairs):
            expect(pages[loser].get_by_text(f"against {winner}")).to_be_visible()
            press(pages[loser], "Go to my table")
            if (number, table) == (1, 0):
                press(pages[winner], "Go to my table")
                for name in (winner, loser):
                    expect(pages[winner].get_by_text(FORCES[name]).first).to_be_visible()
                assert sorted(Player(pages[name]).stage == "waiting" for name in (winner, loser)) == [
                    False,
                    True,
                ]
            concede(pages[loser])
            expect(desk.get_by_text(f"{loser} conceded to {winner}, {POINTS[loser]}–0")).to_be_visible()
        for page in pages.values():
            if "/play/" in page.url:
                page.get_by_role("link", name="Back to the event").click()

    expect(desk.get_by_role("heading", name="Ada wins")).to_be_visible()
    pages["Cy"].get_by_role("tab", name="Standings").click()
    rows = ["1 Ada 3–0 115", "2 Bo 2–1 65", "3 Cy 1–2 20", "4 Di 0–3 0"]
    expected = [re.compile(row.replace(" ", r"\s*")) for row in rows]
    expect(pages["Cy"].get_by_role("table", name="Standings").locator("tbody tr")).to_have_text(expected)
