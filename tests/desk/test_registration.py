"""Forces against an event's age, format and build total (Comprehensive Tournament Rules 1.2.7 to 5.2)."""

import json
from dataclasses import replace
from datetime import date

import pytest

from clixhall.library.set_list import read_sets
from clixhall.library.summaries import SetInfo
from clixhall.model.cards import Card, StartingLine
from clixhall.model.forces import Entry, Force
from clixhall.model.maps import open_field
from clixhall.tournament.ages import is_modern, modern_2013
from clixhall.tournament.legality import Facts, event_problems, map_problem
from clixhall.tournament.settings import Age, Format, LegalSets, Settings
from tests.fixtures.tournaments import DeskClient

SETS = {
    each.id: each
    for each in [
        SetInfo("bm", "Batman", "2012-11-14"),
        SetInfo("old", "Dusty Heroes", "2008-01-01"),
        SetInfo("new", "Later Heroes", "2013-06-01"),
        SetInfo("hob", "The Hobbit: Again", "2013-06-01"),
        SetInfo("ships", "Star Trek: Tactics", "2012-02-01"),
    ]
}


def unit(set_id, name="Hero", points=100, **more):
    return Card(
        f"{set_id}{name}", name, set_id=set_id, point_values=(points,), lines=(StartingLine(points),), **more
    )


def problems(*cards, reprints=(), **terms):
    facts = Facts(date(2014, 1, 1), SETS.__getitem__, lambda card: reprints)
    force = Force("", tuple(map(Entry, cards)))
    return " ".join(map(str, event_problems([force], (), Settings("x", **terms), facts)))


@pytest.mark.parametrize(
    ("card", "terms", "cause"),
    [
        (unit("bm"), {"age": Age.MODERN}, ""),
        (unit("new"), {"age": Age.MODERN}, ""),
        (unit("old"), {}, ""),
        (unit("old"), {"age": Age.MODERN}, "not a Modern Age set"),
        (unit("hob"), {"age": Age.MODERN}, "not a Modern Age set"),
        (unit("old"), {"age": Age.MODERN, "modern": LegalSets("2020-01-01", ("dusty heroes",))}, ""),
        (
            unit("new"),
            {"age": Age.MODERN, "modern": LegalSets("2020-01-01", ("old",))},
            "not a Modern Age set",
        ),
        (unit("bm", type="feat"), {"age": Age.MODERN}, "only the Golden Age"),
        (unit("old", type="object", details=(("object_type", "standard"),)), {"age": Age.MODERN}, ""),
        (unit("ships"), {}, "no age"),
        (unit("new"), {"date": "2013-05-31"}, "not legal until 2013-06-01"),
        (unit("new"), {"date": "2013-06-01"}, ""),
        (unit("new"), {"date": "2013-06-07", "sponsored": True}, "not legal until 2013-06-08"),
        (unit("bm", properties=("promo",)), {"sponsored": True}, "promo"),
        (unit("bm"), {"barred": ("BMHERO",)}, "barred"),
        (unit("bm", points=150), {"format": Format.FLOOR, "floor_set": "Batman", "floor_percent": 50}, ""),
        (
            unit("bm", points=149),
            {"format": Format.FLOOR, "floor_set": "bm", "floor_percent": 50},
            "floor is 150",
        ),
    ],
)
def test_a_unit_is_held_against_the_terms(card, terms, cause):
    found = problems(card, **terms)
    assert cause in found if cause else not found


def test_an_identical_reprint_makes_an_old_figure_modern():  # 2.1.2
    assert not problems(unit("old"), reprints=[unit("bm")], age=Age.MODERN)
    assert problems(unit("old"), reprints=[unit("bm", range=6)], age=Age.MODERN)


def test_maps_go_by_size_and_number_of_players():  # 1.2.10
    def allowed(**terms):
        sizes = [(24, 24), (24, 16), (16, 16)]
        return [map_problem(open_field(*size), Settings("x", **terms)) is None for size in sizes]

    assert allowed() == [True, True, False]
    assert allowed(team_up=True) == [True, False, False]
    assert allowed(small_maps_only=True) == [False, True, False]
    assert map_problem(replace(open_field(24, 24), id="own/x"), Settings("x"))


def test_the_modern_list_fits_the_real_sets(community_data):
    sets, _ = read_sets((community_data / "sets.csv").read_text("utf-8"), "sets.csv")
    modern = {each.id for each in sets if is_modern(each, None)}
    assert len(modern_2013().sets) == 36
    assert len({each.id for each in sets if each.id in modern and each.released <= "2012-12-19"}) == 34
    assert {"btu", "asm"} <= modern
    assert not {"ws", "ha", "lotr", "tmnt", "ygo", "trekos"} & modern


def force_of(event, player=1):
    return event["players"][player - 1]["force"]


def test_a_list_with_problems_holds_up_round_one_until_a_judge_accepts_it(client):
    desk = DeskClient(client, ["Ada", "Bo"], build_total=200, lists_required=True)
    desk.do("register", player=2, lists=["Flint\nMoth"])
    found = force_of(desk.do("register", player=1, lists=["lamplighters"]))["problems"]
    assert ["100 over" in problem for problem in found] == [True]
    assert desk.refusal("pair", round=1).endswith("from: Ada.")
    desk.do("accept_force", player=1)
    assert desk.do("pair", round=1)["rounds"]


def test_new_terms_check_the_forces_again(client):
    desk = DeskClient(client, ["Ada"])
    assert force_of(desk.do("register", player=1, lists=["hall003"]))["problems"] == []
    assert force_of(desk.do("announce", settings={"name": "x", "age": "modern"}))["problems"]


def test_squads_are_limited_apart_and_share_their_uniques(client):  # 5.2
    desk = DeskClient(client, ["Ada & Bo"], team_up=True)
    found = force_of(desk.do("register", player=1, lists=["hall001\nhall013", "hall001"]))["problems"]
    assert ["Unique" in found[0], "Squad 1 has 185" in found[1], len(found)] == [True, True, 2]


def test_a_sealed_force_comes_from_the_players_own_boosters(client):  # 4.3, 4.4
    desk = DeskClient(client, ["Ada", "Bo"], format="sealed", booster_set="hall", boosters=1)
    event = desk.do("enter_booster", player=1, index=0, contents="3, 004 !5\nMoth\nhall007 45")
    assert [pull["unit"][-1] for pull in event["players"][0]["pool"]] == ["3", "4", "6", "7"]
    assert "no number 99" in desk.refusal("enter_booster", player=1, index=0, contents="99")
    assert (
        len(force_of(desk.do("register", player=1, lists=["2x hall003\nhall004\nhall005"]))["problems"]) == 2
    )
    assert len(desk.do("open_boosters")["players"][1]["pool"]) == 5
    assert "Flint" not in json.dumps(desk.public())


def test_drafters_see_only_their_own_booster_at_its_first_clicks(client):  # 4.6.2
    desk = DeskClient(client, ["Ada", "Bo"], format="draft", booster_set="Clixhall Starter Set")
    desk.do("make_pods", computers=True)
    desk.do("start_draft")
    seats = desk.public(desk.as_player(1))["pods"][0]["seats"]
    assert {seat["player"]: len(seat["choices"]) for seat in seats} == {1: 5, 2: 0, None: 0}
    card = client.get("/api/events/first-click", params={"unit": "hall001"}).json()
    assert [len(dial["clicks"]) for dial in card["dials"]] == [1]
