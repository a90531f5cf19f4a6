"""Team-ups, and text that changes how a force is built."""

import pytest

from clixhall.cardtext import Status, read
from clixhall.library.card_rules import card_breaches, prepared
from clixhall.library.companions import companion_ids
from clixhall.library.importing import import_paths
from clixhall.library.library import Library
from clixhall.model.cards import Card, CardText
from clixhall.model.forces import Entry, Force, shared_keywords
from tests.fixtures import libraries
from tests.fixtures.stages import Stage, card, gear


def force(*cards):
    return Force("F", tuple(each if isinstance(each, Entry) else Entry(each) for each in cards))


@pytest.mark.parametrize(
    ("words", "names", "expected"),
    [
        ("If the listed friendly characters are on the map", ["Moth", "The Heron"], True),
        ("If the listed friendly characters are on the map", ["Moth", "Owl"], False),
        ("If 1+ listed friendly characters are on the map", ["Moth"], True),
        ("If 1+ listed friendly characters are on the map", ["Owl"], False),
    ],
)
def test_a_team_up_reads_its_names_from_its_title(words, names, expected):
    zed = card("Zed", CardText(f"{words}, Zed can use Charge.", "TEAM UP: MOTH, HERON"))
    friends = {f"pal{n}": (f"A{n + 5}", card(name)) for n, name in enumerate(names)}
    assert (
        Stage(zed=("B2", zed), foe=("H8", card("Heron")), **friends).game.can_use("zed", "charge") is expected
    )


@pytest.mark.parametrize("title", ["", "TEAM UP", "TEAM UP: SPY THEMED TEAM"])
def test_listed_characters_need_a_list_of_names(title):
    text = CardText("If the listed friendly character is on the map, Zed can use Charge.", title)
    assert read(Card("z", "Zed"), text).status is Status.BY_HAND


def test_a_team_up_bars_shared_names():
    zed = card("Zed", properties=("team_up",))
    assert not list(card_breaches(force(zed, card("Moth"))))
    assert "Moth" in next(card_breaches(force(zed, card("Moth"), card("Moth")))).render("en")


def test_a_keyword_is_lent_in_time_for_the_theme():
    zed = card(
        "Zed",
        "When establishing themed teams, characters on your starting force with the Cop keyword gain the"
        " Spy keyword.",
        keywords=("Spy",),
    )
    built = prepared(force(zed, card("Pal", keywords=("Cop",))))
    assert shared_keywords([each.card for each in built.entries]) == ["Spy"] and prepared(built) == built
    assert prepared(force(zed, card("Pal"))).entries[1].card.keywords == ()


def test_a_costed_trait_changes_the_force_only_if_paid_for():
    cape = gear("Cape")
    zed = card(
        "Zed",
        CardText("Zed starts the game with the Cape equipped.", type="costed_trait", points=3),
        companions=(cape,),
    )
    assert prepared(force(Entry(zed, assigned=(cape,), paid_texts=(0,)))).points == 53
    assert prepared(force(Entry(zed, assigned=(cape,)))).points == 60
    assert prepared(force(Entry(zed, assigned=(gear("Hat"),), paid_texts=(0,)))).points == 63


def test_a_card_limits_its_own_copies():
    zed = card("Zed", "During force construction, you may only include up to two Zed on your starting force.")
    assert not list(card_breaches(force(zed, zed))) and list(card_breaches(force(zed, zed, zed)))


def test_companions_are_found_by_number_and_by_family(database, tmp_path):
    text = (
        "Zed may start the game with any Night Equipment equipped. // POWER: Generate a [N W] #002 Old Guard."
    )
    units = [
        libraries.unit("001", "Zed", special_powers=[libraries.trait(text)]),
        libraries.unit("002", "Old Guard"),
        libraries.unit("003", "Old Guard"),
        libraries.thing(
            "s001",
            "Lamp",
            "equipment",
            special_powers=[libraries.trait("Stealth.")],
            object_keyphrases=["night_equipment"],
        ),
    ]
    import_paths(database, [libraries.write(tmp_path / "nw.json", units)])
    library = Library(database)
    zed = library.card("nw001")
    assert companion_ids(zed, library.catalogue) == ["nws001", "nw002"]
    assert read(zed, zed.texts[0]).status is Status.AUTOMATIC


@pytest.mark.parametrize(
    ("words", "themes"),
    [
        ("Zed doesn't count against themed teams.", ["Cop"]),
        ("A Cop themed team may include Zed and is still a themed team.", ["Cop"]),
        ("A Spy themed team may include Zed and is still a themed team.", []),
        (
            "A themed team may include Zed and is still a themed team if it includes a character named Pal.",
            ["Cop"],
        ),
        (
            "A themed team may include Zed and is still a themed team if it includes a character named Owl.",
            [],
        ),
    ],
)
def test_a_figure_may_stand_outside_the_theme(words, themes):
    built = prepared(force(card("Zed", words), card("Pal", keywords=("Cop",))))
    assert shared_keywords([each.card for each in built.entries]) == themes
    assert built.entries[0].card.keywords == () and prepared(built) == built
