import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from clixhall.judge.schema import parse_situation
from clixhall.judge.setting import build_setup
from clixhall.library.library import Library
from clixhall.model.forces import Entry, Force, Setup
from clixhall.model.maps import open_field
from clixhall.table.opening import lay_table
from clixhall.table.tables import Tables
from clixhall.table.terms import Sitter, Terms
from tests.fixtures.games import DUEL, HITTING_SEED, open_duel

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)>"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def bar(page):
    return page.get_by_label("What the game is waiting for")


def seers_table(database):
    """A seer each on a small field. The first attack gives both a chance to use Probability Control."""
    seer = DUEL["figures"]["seer"] | {"attack": 13, "damage": 3, "clicks": 3}
    card = build_setup(parse_situation({"figures": {"Seer": seer}}), Library()).scenario.figures[0].card
    forces = tuple(
        Force(name, (Entry(replace(card, id=name, name=f"{name} Seer")),)) for name in ("Dawn", "Dusk")
    )
    sitters = [Sitter("Ann", token="ann"), Sitter("", token="invitation", is_open=True)]
    table = lay_table(
        Setup(forces, map=open_field(8, 8), round_limit=12), sitters, Terms(), seed=HITTING_SEED
    )
    Tables(database).add(table)
    return table.id


def test_two_browsers_play_a_game_while_a_third_watches(database, new_page):
    game = seers_table(database)
    ann, bob, watcher = new_page(), new_page(), new_page()
    ann.goto(f"/play/{game}#key=ann")
    bob.goto(f"/join/{game}#invitation=invitation")
    bob.get_by_label("Your name").fill("Bob")
    button(bob, "Sit down").click()
    watcher.goto(f"/play/{game}")
    ordered, reloaded = set(), set()
    while not (view := watcher.request.get(f"/api/games/{game}").json())["finished"]:
        seq, seat = str(view["seq"]), view["waiting_for"]
        page = (ann, bob)[seat]
        for each in (ann, bob, watcher):
            expect(bar(each)).to_have_attribute("data-seq", seq)
        expect(page).to_have_title(re.compile("Your turn"))
        expect(bar(watcher)).to_contain_text("Waiting for")
        purpose = bar(page).get_attribute("data-purpose")
        if view["table"]["round"] and not ordered:
            for each in (ann, bob):
                button(each, "Table").click()
                each.get_by_text("Standing orders").click()
                with each.expect_response(re.compile("/orders")):
                    each.get_by_label("Probability Control").select_option(label="Always ask")
                ordered.add(each)
        if purpose == "use" and page not in reloaded:
            expect(bar(page)).to_contain_text("Use Probability Control?")
            prompt = bar(page).text_content()
            page.reload()
            expect(bar(page)).to_have_text(prompt)
            reloaded.add(page)
        follow_hint(page, seq)
    assert reloaded == {ann, bob}
    for each in (ann, bob, watcher):
        expect(each.get_by_label("Result")).to_be_visible()

    button(ann, "Rematch").first.click()
    button(bob, "Agree").click()
    for each in (ann, bob):
        expect(each).not_to_have_url(re.compile(game))
    assert ann.url == bob.url


def follow_hint(page, seq):
    button(page, "Hint").click()
    button(page, "Confirm").click()
    expect(page.locator(f"[data-seq='{seq}']")).to_have_count(0)


def test_a_table_is_found_in_the_lobby_talked_at_conceded_and_replayed(new_page, tmp_path):
    ann, bob = new_page(), new_page(viewport={"width": 390, "height": 844})
    ann.goto("/lobby")
    ann.get_by_role("link", name="Open a table").click()
    ann.locator("button.large").click()
    expect(ann.get_by_label("Send this link")).to_have_value(re.compile("#invitation="))
    expect(ann.get_by_text("Only this computer can reach this server.")).to_be_visible()
    bob.goto("/lobby")
    bob.get_by_role("link", name="Sit down").click()
    bob.get_by_label("Your name").fill(MARKUP)
    button(bob, "Sit down").click()

    button(bob, "Chat").click()
    bob.get_by_label("Message").fill(MARKUP)
    button(bob, "Send").click()
    button(ann, "Chat (1)").click()
    expect(ann.get_by_role("log", name="Chat")).to_have_text(f"{MARKUP} {MARKUP}")
    button(ann, "Table").click()
    button(ann, "Concede").click()
    button(ann, "Yes, give up the game").click()
    expect(bob.get_by_label("Result")).to_be_visible()

    ann.goto("/games")
    with ann.expect_download() as download:
        button(ann, "Download a save").click()
    download.value.save_as(tmp_path / "game.json")
    ann.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    ann.get_by_label("Result").get_by_role("link", name="Replay").click()
    button(ann, "Next step").click()
    expect(ann.get_by_text("1 / 1")).to_be_visible()
    button(ann, "Previous step").click()
    button(ann, "Practise from here").click()
    expect(button(ann, "Hint")).to_be_enabled()


def test_a_page_carries_on_when_the_server_is_killed_and_started_again(database, server, new_page):
    page = new_page(allow="WebSocket|ERR_CONNECTION")
    page.goto(f"/play/{open_duel(Tables(database))}#key=seat-0")
    follow_hint(page, "1")
    server.kill()
    expect(page.get_by_text("The connection is lost")).to_be_visible()
    server.start()
    expect(page.get_by_text("The connection is lost")).to_be_hidden()
    expect(bar(page)).not_to_have_attribute("data-seq", "1")
