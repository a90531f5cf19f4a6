"""Each shipped reading in play, on an invented figure called `zed`."""

from dataclasses import replace

import pytest

from clixhall.board.squares import parse_square
from clixhall.cardtext import Status, is_automatic, read
from clixhall.cardtext.readings.packs import shipped
from clixhall.effects.elements.scoring import PLOT_POINTS
from clixhall.engine.values import keywords_of, size_of
from clixhall.library.card_rules import prepared
from clixhall.model.cards import GIANT, CardText
from clixhall.model.events import CounterSet
from clixhall.model.forces import Entry, Force
from clixhall.model.state import Piece
from tests.fixtures.stages import Stage, bystander, card, gear

FAMILY = {"keyphrases": ("wonder_woman_equipment",)}
LASSO = gear("Lasso of Truth", "Incapacitate.", number="s002", **FAMILY)
SWORD = gear("Sword of Athena", number="s004", **FAMILY)
BRACELETS = gear("Wonder Woman's Bracelets", "Super Senses.", number="s005", **FAMILY)
COMPANIONS = (
    *(LASSO, SWORD, BRACELETS),
    *(card("D.M.A. Agent", number="006"), card("Amazon Warrior", number="004")),
    *(bystander("Allied Soldier"), bystander("German Soldier")),
)
TOUGH = card("Tough", powers=["toughness"])
PLAYS = {}


def plays(*digests, **entry):
    def register(play):
        PLAYS.update(dict.fromkeys(digests, (play, entry)))

    return register


def test_every_shipped_reading_is_played():
    assert {digest[:8] for digest in shipped()} == set(PLAYS)


@pytest.mark.parametrize("digest", shipped(), ids=lambda digest: f"{shipped()[digest].note}-{digest[:4]}")
def test_reading(digest):
    play, entry = PLAYS[digest[:8]]
    text = CardText("Words that no grammar reads.", reading=shipped()[digest].reading, **entry)
    play(lambda name="Zed", **more: card(name, text, **{"companions": COMPANIONS} | more))


@pytest.mark.slow
def test_ww80_is_automatic_and_its_starter_cards_need_no_reading(community_library):
    cards = [community_library.card(unit.id) for unit in community_library.catalogue.units_by_set["ww80"]]
    characters = [each for each in cards if each.type == "character"]
    assert sum(map(is_automatic, characters)) >= 0.9 * len(characters)
    starters = [each for each in characters if "101a" <= each.number <= "110b"]
    assert len(starters) == 20
    for each in starters:
        assert all(
            read(each, text).status is Status.AUTOMATIC and not read(each, text).by_reading
            for text in each.texts
        )
    assert set(shipped()) <= {
        text.digest for each in cards for text in each.texts if read(each, text).status is Status.AUTOMATIC
    }


def duel(zed, *opening, foe=None, at="C2", zed_is=None, foe_is=None, **more):
    return Stage(*opening, zed=("B2", zed, zed_is), foe=(at, foe, foe_is), **more)


def wearing(equipment):
    return {"pieces": [Piece("worn", "light", None, "zed", True, 0, equipment)]}


def struck(zed, *answers, by="close", dice=(), **more):
    """The foe attacks on its turn."""
    return duel(zed, **more).end_turn().do("foe", by, "zed", *answers, dice=dice)


@plays("aa2f5911", name="Shifting Focus: Wonder Woman")
def _(zed):
    game = duel(zed(), twin=(None, zed("Twin")), zed_is={"click": 3}, **wearing(LASSO)).do("zed")
    assert (game.at("zed"), game.at("twin"), game["twin"].click) == ("sideline", "B2", 3)
    assert not game.state.pieces and game.state.sides[1].score == 0 and not game.can("twin")


@plays("fc7b8a2b", "d5d1d6c4")
def _(zed):
    game = duel(zed(), "text", LASSO.id, foe=card("Foe", powers=["perplex", "charge"]))
    game.do("zed", "close", "foe", "incapacitate")
    assert not game.game.can_use("foe", "perplex") and game.game.can_use("foe", "charge")
    game = duel(zed(powers=["incapacitate"]), foe=card("Foe", powers=["perplex"]))
    assert game.do("zed", "close", "foe", "incapacitate").game.can_use("foe", "perplex")


@plays("9edcd0dc", "60472e2d")
def _(zed):
    bush = [Piece("bush", "hindering", parse_square("B6"))]
    game = duel(zed(), pieces=bush, pal=("A1", card("Pal", points=9), {"tokens": 1}))
    game.do("pal", "move", "A2").next_turn("text", "B6", dice=[5])
    assert game.made() == [("D.M.A. Agent", "B6")] and game["pal"].tokens == 2


@plays("061937e8")
def _(zed):
    game = duel(zed(), foe=TOUGH, at="F2")
    assert not game.can("zed", "text:free")
    assert game.do("zed", "charge", "E2").do("zed", "text:free", "foe")["foe"].click == 2


@plays("93c75f8a")
def _(zed):
    foe = duel(zed()).do("zed", "close", "foe", "incapacitate")["foe"]
    assert (foe.tokens, foe.click) == (2, 1)


@plays("d03ddb99", "2fda18bc", "dd66aa72")
def _(zed):
    assert struck(zed(), by="range", at="F2", dice=[5, 6, 4], **wearing(BRACELETS))["zed"].click == 1
    assert struck(zed(), dice=[5, 6, 4], **wearing(BRACELETS))["zed"].click == 3


@plays("4ef6866f")
def _(zed):
    game = duel(zed(), pal="C1").do("pal", "close", "foe", dice=[3, 4])
    assert game["foe"].click == 4
    assert game.do("zed", "close", "foe", dice=[3, 4])["foe"].click == 6


@plays("0e5f7f4d")
def _(zed):
    assert duel(zed()).do("zed", "close", "foe", "text", dice=[3, 2, 6])["foe"].click == 3
    assert duel(zed()).do("zed", "close", "foe", dice=[1, 2])["foe"].click == 1


def _avenge(zed, *, by_hurting=True, **more):
    game = duel(zed(), at="G2", pal="H2", foe2="A9", **more)
    assert not game.can("zed")
    game.end_turn().do("foe", "close", "pal", dice=() if by_hurting else [1, 2]).end_turn()
    game.do("zed", "text", "foe", "G3", "foe")
    assert game.at("zed") == "G3" and game["foe"].click == 3
    return game


@plays("05453f66")
def _(zed):
    assert _avenge(zed)["zed"].tokens == 1
    game = duel(zed())
    game.state.sides = (replace(game.state.sides[0], theme="Spy"), game.state.sides[1])
    assert game._offers("zed", "text:free") and not game._offers("zed", "text:power")


@plays("f30e9643")
def _(zed):
    _avenge(zed, by_hurting=False)


@plays("77f29be0")
def _(zed):
    game = duel(zed(), foe=card("Foe", powers=["close_combat_expert"])).next_turn("text")
    assert size_of(game.game, game["zed"]) == GIANT
    assert game.end_turn().do("foe", "close", "zed")["zed"].click == 3


@plays("45ee1d69")
def _(zed):
    force = Force(
        "F",
        (Entry(zed()), Entry(card("Wonder Woman", keywords=("Spy",))), Entry(card("Pal", keywords=("Cop",)))),
    )
    assert prepared(force).entries[0].card.keywords == ("Spy",)


@plays("e341507d")
def _(zed):
    strong = zed()
    strong = replace(
        strong,
        dials=(
            replace(
                strong.dials[0], clicks=tuple(replace(each, damage=4) for each in strong.dials[0].clicks)
            ),
        ),
    )
    game = duel(strong, foe2="A1").do("zed", "close", "quake")
    assert [(game[each].click, game[each].tokens) for each in ("foe", "foe2")] == [(5, 1), (5, 1)]
    assert duel(strong).do("zed", "close", "quake")["foe"].click == 3


@plays("e9baf60a")
def _(zed):
    piercing = {"powers": ["exploit_weakness"]}
    assert struck(zed(), foe=card("Foe", **piercing))["zed"].click == 2
    assert (
        struck(zed(), foe=card("Foe", symbols=("boot", "fist", "shield", "giant"), **piercing))["zed"].click
        == 3
    )


@plays("34f4590c")
def _(zed):
    game = duel(zed(), twin=("A1", zed()), foe_is={"tokens": 2}, foe2=("P16", None, {"tokens": 2}))
    assert (game.value("foe", "defense"), game.value("foe2", "defense")) == (15, 17)


@plays("b76830a8")
def _(zed):
    game = duel(zed(powers=["charge", "toughness"]), foe=card("Foe", powers=["outwit"]), at="E2")
    game.end_turn().do("foe", "outwit", "zed", "charge").end_turn()
    assert not game.game.can_use("zed", "toughness") and not game.can("zed", "range")
    assert game.end_turn().game.can_use("zed", "toughness")


@plays("a0e21bc8")
def _(zed):
    assert (
        duel(zed(), at="D2").do("zed", "text", "foe", "blades_claws_fangs", dice=[5, 6, 5])["foe"].click == 6
    )
    assert not duel(zed()).do("zed", "close", "foe").can("zed")


@plays("dcd3b3e3")
def _(zed):
    game = duel(zed(), foe2=("P2", card("Foe2", "Friendly characters modify attack +1.")))
    assert game.value("foe", "attack") == 11
    assert game.do("zed", "close", "quake").value("foe", "attack") == 10
    assert game.end_turn().do("foe", "close", "zed").value("foe", "attack") == 11


@plays("900a1890")
def _(zed):
    for clicks, points in ((9, 1), (2, 2)):
        game = duel(
            zed(),
            at="H9",
            pal=("H5", card("Pal", powers=["mind_control"])),
            foe2=("H10", card("Victim", clicks=clicks)),
        )
        game.do("pal", "mind_control", "foe", "attack", "foe2").end_turn()
        assert game.state.counter("#0", "mission_points") == points
    assert not duel(zed()).do("zed", "close", "foe").end_turn().state.counters


@plays("8cbf3406")
def _(zed):
    foe = card("Foe", "Opposing characters modify attack -1.", powers=["incapacitate"])
    game = duel(zed(), foe=foe, pal=("C1", card("Spy Girl")))
    assert (game.value("pal", "attack"), game.value("zed", "attack")) == (10, 9)
    assert game.end_turn().do("foe", "close", "pal", "incapacitate")["pal"].tokens == 0


@plays("53fed6c4")
def _(zed):
    game = duel(zed(), at="F2", pal="E2").end_turn().do("foe", "close", "pal", "text", "D2", dice=[4])
    assert (game.at("zed"), game["zed"].click, game["pal"].click) == ("D2", 3, 1)
    assert (
        duel(zed(), at="F2", pal="E2").end_turn().do("foe", "close", "pal", "text", dice=[3])["pal"].click
        == 3
    )


@plays("367c4d77")
def _(zed):
    game = duel(zed(), foe2="A1").do("zed", "close", "foe", "text")
    assert (game["foe"].click, game["foe2"].click) == (5, 3)


@plays("628bf2c6")
def _(zed):
    game = duel(zed(), at="H8").next_turn("text", "alliedsoldier", "A1", "H9", dice=[4])
    assert game.made() == [("Allied Soldier", "A1"), ("German Soldier", "H9")]
    assert [each.force for each in game.game.on_map() if each.maker] == [0, 1]


@plays("df403ce2")
def _(zed):
    game = duel(zed(), foe2=("B3", card("Other", clicks=1))).end_turn().do("foe2", "close", "zed", "foe")
    assert not game.can("foe", "close")
    assert game.end_turn().do("zed", "close", "foe2").end_turn().can("foe", "close")


@plays("24f6fd31")
def _(zed):
    assert duel(zed()).do("zed", "text", "F6").at("zed") == "F6"
    with pytest.raises(AssertionError):
        duel(zed()).do("zed", "text", "G6")


@plays("45e51918")
def _(zed):
    assert duel(zed(), foe_is={"tokens": 2}).do("zed", "close", "foe")["zed"].click == 2
    assert duel(zed()).do("zed", "close", "foe")["zed"].click == 4


@plays("857071b3")
def _(zed):
    game = duel(zed(), at="H8", soul=("H9", bystander("Tortured Soul", powers=["super_senses"])), foe2="I9")
    game.end_turn().do("foe", "move", "H2", dice=[1]).do("foe2", "close", "soul", dice=[5, 6, 6])
    assert game.state.counter("#0", "mission_points") == 2


@plays("57549465")
def _(zed):
    game = duel(zed(keyphrases=("move:characters",))).do(
        "zed", "charge", "C2 D2 E2 F2", "text", "foe", "G2", "close", "foe"
    )
    assert (game.at("foe"), game["foe"].click) == ("G2", 3)


@plays("2e35b924")
def _(zed):
    assert duel(zed(), "text", foe=TOUGH).do("zed", "close", "foe", dice=[6, 6])["foe"].click == 4
    assert duel(zed(), foe=TOUGH).do("zed", "close", "foe", dice=[6, 6])["foe"].click == 3


@plays("2292d172")
def _(zed):
    game = duel(zed(), foe2="B5").do("zed", "flurry", "foe", "B4", "foe2")
    assert (game.at("zed"), game["foe"].click, game["foe2"].click) == ("B4", 3, 3)


@plays("b3e84217", type="minus_plot_points", plot_points=-5)
def _(zed):
    amazon = ("C1", card("Pal", clicks=1, keywords=("Amazon",)))
    game = (
        duel(zed(), pal=amazon, foe2="D1", events=[CounterSet("zed", PLOT_POINTS, 5, 5)])
        .do("zed")
        .next_turn()
    )
    assert game.end_turn().do("foe", "close", "zed")["zed"].click == 11
    assert game.do("foe2", "close", "pal").end_turn().state.winners == (1,)


@plays("6f8db3c9")
def _(zed):
    game = struck(zed(), "text", zed_is={"click": 3})
    assert (game["zed"].click, game.state.counter("zed", "Noted")) == (11, 3)


@plays("ad3ed104")
def _(zed):
    game = duel(
        zed(), foe=TOUGH, foe2="A1", zed_is={"click": 11}, events=[CounterSet("zed", "Noted", 3, 3)]
    ).do("zed")
    assert (game["foe"].click, game["foe2"].click, game["zed"].click) == (4, 4, 3)
    assert game.game.can_use("zed", "immune")


@plays("f54d8ce7")
def _(zed):
    assert duel(zed(), at="K2").do("zed", "charge", "J2", "close", "foe", "text", "N2").at("zed") == "N2"


@plays("4b1b827e")
def _(zed):
    game = duel(zed(), at="E2").do("zed", "close", "foe", "foe", "A1", "foe", dice=[5, 6, 4])
    assert (game.at("foe"), game["foe"].click) == ("A1", 5)


@plays("03abc48e")
def _(zed):
    for clicks, answers, foes_click in ((9, ("0", "pal", "H10"), 1), (1, ("1", "H7", "foe"), 3)):
        game = duel(zed(), at="H8", pal=("H9", card("Pal", clicks=clicks, keywords=("Secret Six",))))
        assert not game.can("zed")
        game.end_turn().do("foe", "close", "pal").end_turn().do("zed", "text", *answers)
        assert game.at("zed") in answers and game["foe"].click == foes_click


@plays("1028529f")
def _(zed):
    pal = ("C1", card("Pal", keywords=("Cop",), powers=["close_combat_expert"]))
    assert duel(zed(keywords=("Cop",)), pal=pal).do("zed", "text", "pal", "foe")["foe"].click == 3
    assert (
        duel(zed(keywords=("Cop",)), pal=pal).do("zed", "text", "pal", "foe", dice=[2, 4])["pal"].tokens == 1
    )


@plays("561832b5")
def _(zed):
    for at, expected in (("B6", True), ("B16", False)):
        assert (
            duel(zed(), pal=(at, card("The Commissioner"))).game.can_use("zed", "probability_control")
            is expected
        )


@plays("4ed8d1ef")
def _(zed):
    game = duel(zed()).do("zed", "close", "foe").next_turn().do("zed", "close", "foe")
    assert game.state.counter("foe", "Infection@zed") == 1 and "monster" in keywords_of(
        game.game, game["foe"]
    )


@plays("ddb7cd89")
def _(zed):
    infected = [CounterSet("foe2", "Infection@zed", 1, 1)]
    game = duel(zed(), foe=TOUGH, foe2=("B7", TOUGH), foe3="C7", events=infected).do("zed", "poison")
    assert [game[each].click for each in ("foe", "foe2", "foe3")] == [1, 2, 1]


@plays("842a544d")
def _(zed):
    assert duel(zed(), foe2="A1").do("zed", "close", "quake")["foe"].click == 4
    assert duel(zed()).do("zed", "close", "quake")["foe"].click == 3


@plays("4d6c29ae")
def _(zed):
    for tokens, click in ((2, 3), (1, 1)):
        assert (
            duel(zed(), pal="C1", foe_is={"tokens": tokens})
            .do("pal", "close", "foe", dice=[2, 3])["foe"]
            .click
            == click
        )


@plays("ebe662c0")
def _(zed):
    assert duel(zed(), "text", SWORD.id).do("zed", "text", LASSO.id).worn("zed") == [LASSO.name]
    assert not duel(zed()).can("zed")


@plays("3107ecab")
def _(zed):
    game = duel(zed(), at="F2").do("zed", "text", "foe", "foe", "A1")
    assert (game.at("foe"), game["foe"].click) == ("A1", 1) and not duel(zed(), at="G2").can("zed")


@plays("5ede74a8")
def _(zed):
    for keywords, expected in ((("Deity",), True), ((), False)):
        foe = card("Foe", powers=["outwit"], keywords=keywords)
        assert duel(zed(), foe=foe).end_turn().can("foe", "outwit") is expected


@plays("415185c6")
def _(zed):
    assert duel(zed()).end_turn().do("foe", "move", "F2", dice=[5])["foe"].click == 2
    ghost = card("Foe", keyphrases=("move:characters",))
    assert duel(zed(), foe=ghost).end_turn().do("foe", "move", "F2")["foe"].click == 1


@plays("97c7d484")
def _(zed):
    game = duel(zed(), at="F2").do("zed", "range", "foe", "text", "foe", "A1")
    assert game.at("foe") == "A1" and not game.end_turn().can("foe", "move")


@plays("9152ca42")
def _(zed):
    foe = card("Foe")
    foe = replace(
        foe,
        dials=(
            replace(foe.dials[0], clicks=tuple(replace(each, attack=13) for each in foe.dials[0].clicks)),
        ),
    )
    assert duel(zed(), foe=foe).do("zed", "close", "foe", "text", "0", dice=[1, 3])["foe"].click == 3
    assert struck(zed(), "text", "0", foe=foe, dice=[1, 3])["zed"].click == 1


@plays("f15a4078")
def _(zed):
    game = struck(zed(teams=("kingdom_come",)), by="range", at="F2", dice=[5, 6, 2])
    assert game.state.counter("zed", "Fortified") == 5
    assert game.end_turn().do("zed", "text", "2").value("zed", "defense") == 19


@plays("ee88796b")
def _(zed):
    game = duel(zed("Wonder Woman", teams=("wonder_woman_ally",)), at="F2", foe2="G2").do(
        "zed", "text", "foe"
    )
    assert (game["foe"].tokens, game["foe2"].tokens, game.value("zed", "range")) == (1, 1, 4)
    assert duel(zed(), at="F2", foe2="G2").do("zed", "text", "foe")["foe2"].tokens == 0


@plays("23d2c225")
def _(zed):
    assert duel(zed(teams=("wonder_woman_ally",))).do("zed", "close", "foe", dice=[4, 6])["foe"].click == 4
    assert duel(zed("Wonder Woman"), **wearing(SWORD)).do("zed", "text", LASSO.id).worn("zed") == [LASSO.name]
    assert not duel(zed(), **wearing(SWORD)).can("zed")


@plays("67ad2317")
def _(zed):
    foe = card("Foe", powers=["exploit_weakness"])
    assert struck(zed(teams=("wonder_woman_ally",)), foe=foe)["zed"].click == 2
    assert struck(zed(), foe=foe)["zed"].click == 3


@plays("b1ff8e21")
def _(zed):
    assert duel(zed()).do("zed", "text", "foe").at("foe") == "G2"
    assert (
        duel(zed(), foe=card("Foe", symbols=("boot", "fist", "shield", "tiny"))).do("zed").at("foe") == "I2"
    )
