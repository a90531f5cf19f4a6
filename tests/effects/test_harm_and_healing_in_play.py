"""What card text changes in damage, healing, dice and the price of an action, on invented text."""

from dataclasses import replace

import pytest

from clixhall.board.squares import parse_square
from clixhall.cardtext import Status, read
from clixhall.engine.decisions import Act, Route
from clixhall.engine.nodes import other
from clixhall.engine.terms import Ban
from clixhall.model.cards import Card, CardText
from clixhall.model.state import Piece
from tests.fixtures.scenes import DOUBLES, HIT, MISS, check, stage
from tests.fixtures.stages import Stage, card

SHOVES_FARTHER = "Force Blast. When Zed knocks back a character, increase the knock back by 2 squares."
CRITICAL_DOUBLES = "When Zed attacks, any roll of doubles that hits is a critical hit."


@pytest.mark.parametrize(
    ("text", "answers", "dice", "wanted"),
    [
        (CRITICAL_DOUBLES, [], DOUBLES, {"foe.click": 4}),
        (CRITICAL_DOUBLES, [], (2, 2), {"foe.click": 1}),
        (CRITICAL_DOUBLES, [], HIT, {"foe.click": 3}),
        ("Zed's attack rolls of 3 are critical misses.", [], MISS, {"zed.click": 5}),
        ("Zed's attack rolls of doubles that miss are critical misses.", [], (2, 2), {"zed.click": 5}),
        ("Zed's attack rolls of doubles that miss are critical misses.", [], DOUBLES, {"zed.click": 4}),
        ("Zed doesn't take damage from critical misses.", [], (1, 1), {"zed.click": 4}),
        ("When Zed attacks, increase the attack total by 4.", [], MISS, {"foe.click": 3}),
        ("When Zed misses with an attack, you may reroll it.", ["text"], MISS + HIT, {"foe.click": 3}),
        (
            "When Zed attacks, you may replace a die in the attack roll with a 6.",
            ["text", "1"],
            MISS,
            {"foe.click": 3},
        ),
        ("When Zed attacks, either modify attack +1 -or- modify damage +1.", ["1"], HIT, {"foe.click": 4}),
        ("When Zed hits, she isn't given an action token for that action.", [], HIT, {"zed.tokens": 1}),
        ("When Zed hits, she isn't given an action token for that action.", [], MISS, {"zed.tokens": 2}),
        ("When Zed damages an opposing character, heal her of that much damage.", [], HIT, {"zed.click": 2}),
        ("Steal Energy, but heals 2 clicks instead of 1.", [], HIT, {"zed.click": 2}),
    ],
)
def test_attacking(text, answers, dice, wanted):
    check(stage(text).do("zed", "close", "foe", *answers, dice=dice), wanted)


@pytest.mark.parametrize(
    ("text", "foe", "wanted"),
    [
        ("Damage dealt by Zed can't be reduced.", "invulnerability", 3),
        ("Characters targeted by Zed can't use Super Senses or Toughness.", "toughness", 3),
        ("When Zed attacks, use the target's printed defense value.", "combat_reflexes", 3),
        (
            "When Zed attacks, opposing characters can't positively modify their defense value.",
            "combat_reflexes",
            3,
        ),
        ("Zed can use Willpower.", "combat_reflexes", 1),
    ],
)
def test_getting_past_a_defense(text, foe, wanted):
    check(stage(text, foe=[foe]).do("zed", "close", "foe", dice=(3, 4)), {"foe.click": wanted})


@pytest.mark.parametrize(
    ("text", "target", "answers", "dice", "wanted"),
    [
        (
            "Toughness. Opposing characters within range can't deal penetrating damage.",
            "zed",
            [],
            HIT,
            {"zed.click": 5},
        ),
        ("Toughness. Damage dealt to Zed is never penetrating.", "zed", [], HIT, {"zed.click": 5}),
        ("Damage dealt to Zed is increased by 1.", "zed", [], HIT, {"zed.click": 7}),
        ("Zed takes 1 less damage from close attacks.", "zed", [], HIT, {"zed.click": 5}),
        ("When Zed is attacked, you may reroll the attack.", "zed", ["text"], HIT + MISS, {"zed.click": 4}),
        (
            "Zed can use the Mystics team ability. When Zed uses the Mystics team ability, she deals 2 damage"
            " instead of 1.",
            "zed",
            [],
            HIT,
            {"foe.click": 3},
        ),
        (
            "Zed can use the Mystics team ability. When Zed uses the Mystics team ability, heal"
            " Zed 1 click and"
            " deal the attacker 1 damage.",
            "zed",
            [],
            HIT,
            {"foe.click": 3, "zed.click": 5},
        ),
    ],
)
def test_being_attacked(text, target, answers, dice, wanted):
    played = stage(text, foe=["exploit_weakness"]).end_turn()
    check(played.do("foe", "close", target, *answers, dice=dice), wanted)


@pytest.mark.parametrize(
    "text",
    [
        "When an adjacent friendly character would be hit, Zed may become the hit target instead.",
        "When an adjacent friendly character would be dealt damage, you may deal that damage to Zed instead.",
    ],
)
def test_one_suffers_for_another(text):
    played = Stage(zed=("C3", card("Zed", text)), pal="D3", foe="E3").end_turn()
    check(played.do("foe", "close", "pal", "text"), {"zed.click": 3, "pal.click": 1})


def test_damage_from_anyone_penetrates_for_a_turn():
    text = (
        "FREE: Choose an adjacent opposing character. All damage dealt to that character this turn is"
        " penetrating."
    )
    played = Stage(
        zed=("C3", card("Zed", text)), pal="E3", foe=("D3", card("Foe", powers=["invulnerability"]))
    )
    check(played.do("zed").do("pal", "close", "foe"), {"foe.click": 3})


@pytest.mark.parametrize(
    ("text", "powers", "wanted"),
    [("Damage dealt by Zed can't be reduced below 1.", [], 2), ("Willpower.", ["precision_strike"], 1)],
)
def test_a_floor_holds_outside_attacks_unless_it_is_precision_strike(text, powers, wanted):
    check(stage(text, ["poison", *powers], ["toughness"]).do("zed", "poison"), {"foe.click": wanted})


@pytest.mark.parametrize(("foe", "wanted"), [([], 2), (["toughness"], 1)])
def test_poison_tells_whom_it_damaged(foe, wanted):
    text = "Poison. When Zed uses it, give each damaged character an action token."
    check(stage(text, foe=foe).do("zed", "poison"), {"foe.tokens": wanted})


@pytest.mark.parametrize(
    "rider", ["friendly characters are not affected by it", "friendly characters aren't dealt damage"]
)
def test_pulse_wave_spares_friends(rider):
    played = stage(f"Pulse Wave. When Zed uses it, {rider}.").do("zed", "pulse_wave")
    check(played, {"pal.click": 4, "foe.click": 2})


@pytest.mark.parametrize(
    ("rider", "rules", "face", "wanted"),
    [
        ("don't subtract 2 from the result", "classic", 3, 1),
        ("she heals a maximum of 1 click", "2021", 6, 3),
        ("increase the amount healed by 1", "2021", 1, 2),
    ],
)
def test_regeneration(rider, rules, face, wanted):
    played = stage(f"Regeneration. When Zed uses it, {rider}.", rules=rules)
    played.state.figures["zed"] = replace(played["zed"], tokens=0)
    check(played.do("zed", "regeneration", dice=[face]), {"zed.click": wanted})


@pytest.mark.parametrize("rules", ["2021", "classic"])
@pytest.mark.parametrize(
    ("rider", "wanted"), [("add 1 to the amount healed", 4), ("don't subtract 2 from the result", 3)]
)
def test_support(rider, wanted, rules):
    zed = card("Zed", f"Support. When Zed uses it, {rider}.")
    played = Stage(zed=("C3", zed), pal=("B3", None, {"click": 7}), foe="H8", rules=rules)
    check(played.do("zed", "support", "pal", dice=(5, 5, 4)), {"pal.click": wanted})


def test_those_hit_are_not_knocked_back():
    played = stage("Quake, but hit characters are not knocked back.").do("zed", "close", "quake")
    check(played, {"foe.at": "D3", "foe.click": 3})
    check(stage("Quake.").do("zed", "close", "quake", "3"), {"foe.at": "G3"})


def test_a_knock_back_goes_farther():
    check(stage(SHOVES_FARTHER).do("zed", "force_blast", "foe"), {"foe.at": "I3"})


def test_a_figure_is_not_moved_by_a_foe():
    def pushed_to(*texts):
        zed = card("Zed", "FREE: Move an adjacent opposing character up to 2 squares.")
        played = Stage(zed=("C3", zed), foe=("D3", card("Foe", "Foe automatically breaks away.", *texts)))
        return played.do("zed", "text", *([] if texts else ["F3"])), played.at("foe")

    played, at = pushed_to("Foe can't be moved or placed by opposing effects.")
    assert (at, pushed_to()[1]) == ("D3", "F3")
    assert played.game.cant("foe", Ban.DISPLACED, other("zed"))


@pytest.mark.parametrize(
    ("rider", "answers", "wanted"),
    [
        ("she may choose two powers", ["charge", "flurry"], {"foe.charge": False, "foe.flurry": False}),
        ("she may choose a team ability instead", ["mystics"], {"foe.mystics": False}),
    ],
)
def test_outwit(rider, answers, wanted):
    zed, foe = (
        card("Zed", f"Outwit. When Zed uses it, {rider}."),
        card("Foe", "Flurry.", powers=["charge"], teams=("mystics",)),
    )
    check(Stage(zed=("C3", zed), foe=("D3", foe)).do("zed", "outwit", "foe", *answers), wanted)


@pytest.mark.parametrize(("power", "wanted"), [("charge", True), ("flurry", False)])
def test_outwit_steals_what_the_target_could_use(power, wanted):
    text = (
        "Outwit. When Zed uses it and chooses a standard power the target can use, she can use the"
        " chosen power"
        " until your next turn."
    )
    check(stage(text, foe=["charge"]).do("zed", "outwit", "foe", power), {f"zed.{power}": wanted})


@pytest.mark.parametrize(("target", "wanted"), [("zed", 12), ("pal", 11)])
def test_perplex_is_stronger_on_some_targets(target, wanted):
    text = "Perplex. When she does and targets herself, she may modify a value other than damage by +2."
    played = stage(text).do("zed", "perplex", target, "attack+1", *["text"] * (wanted == 12))
    check(played, {f"{target}.attack": wanted})


def test_defend_is_only_for_some():
    zed = card("Zed", "Defend, but only for characters with the Spy keyword.")
    weak = "Pal's defense value becomes 12."
    friends = {
        "spy": ("B3", card("Pal", weak, keywords=("Spy",))),
        "pal": ("D3", card("Pal", weak, number="2")),
    }
    check(Stage(zed=("C3", zed), foe="H8", **friends), {"spy.defense": 17, "pal.defense": 12})


def test_a_friend_pays_for_the_action():
    text = (
        "Once per turn, give a friendly character with the Spy keyword a power action and place Zed"
        " adjacent to it."
    )
    spy = card("Spy", keywords=("Spy",))
    played = Stage(zed=("C3", card("Zed", text)), spy=("H3", spy), spy2=("A1", spy), pal="B3", foe="H8")
    assert [played.can(each) for each in ("zed", "spy", "spy2", "pal")] == [False, True, True, False]
    check(played.do("spy", "text", "G3"), {"zed.at": "G3", "spy.tokens": 1, "zed.tokens": 0})
    assert not played.can("spy2")


@pytest.mark.parametrize(("dice", "used"), [(HIT, 0), (MISS, 1)])
def test_an_action_that_hits_is_not_counted(dice, used):
    played = stage("When Zed hits, that action doesn't count against your action total.")
    assert played.do("zed", "close", "foe", dice=dice).state.actions_used == used


def test_a_passenger_may_act():
    pal = card("Pal", "Pal can be given a non-free action after being carried.")
    played = Stage(zed=("C3", card("Zed", "Passenger: 2.")), pal=("B3", pal), pal2="D3", foe="H8")
    played.match.answer(Act("zed", "move"))
    played.match.answer(Route(parse_square("C6"), carry=("pal", "pal2")))
    played._answer([])
    assert (played.can("pal", "move"), played.can("pal2", "move")) == (True, False)


def test_a_held_object_is_given_up():
    text = "FREE: KO an object Zed is holding. If you do, heal her 1 click."
    played = stage(text, pieces=[Piece("box", "light", None, "zed")])
    check(played.do("zed"), {"zed.click": 3})
    assert not played.state.pieces


def test_one_is_not_ko_d_the_first_time():
    zed = card("Zed", "Once per game, when Zed would be KO'd, instead she isn't.", clicks=2)
    played = Stage(zed=("C3", zed), foe="D3", foe2="B3").end_turn()
    assert played.do("foe", "close", "zed").at("zed") == "C3"
    assert played.do("foe2", "close", "zed").at("zed") == "ko"


@pytest.mark.parametrize(
    "text",
    [
        "Zed's attack rolls of doubles are critical hits.",
        "Outwit. When Zed uses it, she can use the chosen power until your next turn.",
        "Perplex. When Zed uses it, you may instead modify all of the target's combat values +2.",
        "When Zed uses the Mystics team ability, modify her defense value by +1.",
        "Give an adjacent friendly character a power action to move up to 3 squares.",
    ],
)
def test_what_is_in_doubt_is_left(text):
    assert read(Card("z", "Zed"), CardText(text)).status is not Status.AUTOMATIC


@pytest.mark.parametrize(
    ("text", "answers", "dice", "wanted"),
    [
        ("FREE: Make a close attack, but Zed's damage value is locked at 1.", ["foe"], HIT, {"foe.click": 2}),
        ("FREE: Make a close attack with +2 attack.", ["foe"], (2, 3), {"foe.click": 3}),
        ("FREE: Roll a d6 and turn Zed to the resulting click number.", [], [2], {"zed.click": 2}),
        (
            "FREE: Each opposing character is given an action token if it has none.",
            [],
            [],
            {"foe.tokens": 1, "foe2.tokens": 1},
        ),
        (
            "Friendly characters within range heal 1 additional click. FREE: Heal Zed 1 click.",
            [],
            [],
            {"zed.click": 2},
        ),
    ],
)
def test_an_action(text, answers, dice, wanted):
    check(stage(text).do("zed", "text", *answers, dice=dice), wanted)


def test_poison_deals_some_more():
    played = stage("Poison, but deals 2 damage to characters with 1 action token.")
    check(played.do("zed", "poison"), {"foe.click": 3})
