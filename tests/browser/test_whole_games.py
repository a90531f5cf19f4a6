"""Whole games against the computer, from the home page to the result, by clicking."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.fixtures.accessibility import serious_faults
from tests.fixtures.clicking import Player, worded

pytestmark = pytest.mark.browser


def start(page, seed):
    """Press Start. The dice are fixed and the computer does not pause, so that the test repeats quickly."""

    def fix(route):
        route.continue_(post_data=route.request.post_data_json | {"seed": seed, "pace": 0})

    page.route("**/api/games", fix, times=1)
    page.get_by_role("button", name=worded(page, "Start the game")).click()
    return Player(page)


def draw_forces(page):
    for number in (1, 2):
        seat = page.get_by_role("region", name=worded(page, "Seat {number}", number=number))
        seat.get_by_role("combobox", name=worded(page, "Force"), exact=True).select_option("random")


def limit_rounds(page, rounds):
    page.get_by_text(worded(page, "More players, clocks and other terms")).click()
    page.get_by_label(worded(page, "Round limit")).fill(str(rounds))


def test_import_the_community_data_and_play_real_figures_on_a_real_map(page, community_data, tmp_path):
    page.goto("/")
    page.get_by_role("link", name="Import real figures and maps").click()
    page.get_by_label("Choose a zip or files").set_input_files(
        shutil.make_archive(tmp_path / "data", "zip", community_data)
    )
    expect(page.get_by_role("heading", name="Imported")).to_be_visible(timeout=300_000)

    page.get_by_role("link", name="Play", exact=True).click()
    draw_forces(page)
    limit_rounds(page, 10)
    page.get_by_role("button", name="All maps").click()
    page.get_by_label("Search the maps").fill("batcave")
    page.get_by_role("button", name="Batcave").first.click()
    me = start(page, "real figures")
    me.set_up()

    game = me.ask()["game"]
    assert "Batcave" in game["map"]["name"]
    assert not any(figure["card"].startswith("hall0") for figure in game["figures"])
    for side in (0, 1):
        assert 270 <= sum(figure["points"] for figure in game["figures"] if figure["owner"] == side) <= 300

    me.play_to_the_end()
    result = page.get_by_role("region", name="Result")
    end = me.ask()
    standing = {figure["owner"] for figure in end["game"]["figures"] if figure["at"]}
    assert any(side["score"] for side in end["game"]["sides"])
    expect(result).to_contain_text("Only the winner has figures left." if len(standing) == 1 else "decide")
    expect(result.get_by_role("heading")).to_have_text("Victory!" if end["winner"] == 0 else "Defeat")
    expect(page.get_by_text("The computer is going over the game")).to_be_hidden()
    assert serious_faults(page) == []

    finished = page.url
    result.get_by_role("button", name="Rematch").click()
    expect(page).not_to_have_url(finished)
    expect(page.get_by_text("Setting up")).to_be_visible()
    rematch = page.url
    page.get_by_role("link", name="Clixhall home").click()
    page.get_by_role("link", name="Resume").click()
    expect(page).to_have_url(rematch)


def test_a_2026_game_with_terrain_markers(page):
    page.goto("/?rules=2026&points=150")
    draw_forces(page)
    limit_rounds(page, 3)
    me = start(page, "markers")
    me.set_up()
    assert {"hindering", "blocking"} <= {piece["kind"] for piece in me.ask()["game"]["pieces"]}
    me.play_to_the_end()
    expect(page.get_by_text("2026 rules")).to_be_visible()
    page.get_by_role("button", name="Log", exact=True).click()
    expect(page.get_by_role("log")).to_contain_text("Victory for")


def test_a_2010_game_of_four_players_in_french(new_page):
    page = new_page(locale="fr-FR")
    page.goto("/?rules=2010&points=150&map=hall/drowned_temple")
    limit_rounds(page, 3)
    for _ in range(2):
        page.get_by_role("button", name=worded(page, "Add a seat")).click()
    draw_forces(page)
    assert serious_faults(page) == []
    me = start(page, "four")
    me.set_up()
    me.play_to_the_end()
    game = me.ask()["game"]
    assert (game["rules"], len(game["sides"]), len(game["winners"])) == ("2010", 4, 1)
    page.get_by_role("button", name=worded(page, "Log"), exact=True).click()
    expect(page.get_by_role("log")).to_contain_text("Victoire de")
    expect(page.get_by_text("Ordinateur (rapide)").first).to_be_visible()


def test_galactus_against_one_player(page):
    page.goto("/?points=150")
    page.get_by_label("Rules").select_option("Galactus")
    page.get_by_label("Timer").select_option("10")
    page.get_by_role("button", name="Remove this seat").click()
    page.get_by_label("Force").select_option("Rooftop Rats (150)")
    me = start(page, "galactus")
    me.set_up()
    page.locator('[data-figure="boss"]').click()
    expect(page.get_by_role("region", name="Card", exact=True)).to_contain_text("Timer")
    me.play_to_the_end()
    expect(page.get_by_role("region", name="Result")).to_contain_text("Victory for Galactus")
