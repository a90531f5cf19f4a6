"""What the compiler refuses, and that equal meanings give equal trees. Every text is invented."""

import pytest

from clixhall.cardtext import Status, read
from clixhall.cardtext.coverage import Tally, verdicts, work_list
from clixhall.cardtext.grammar import load
from clixhall.cardtext.normalise import sentences
from clixhall.cardtext.parser import Budget, Grammar, Parse, TooHardError
from clixhall.effects.by_hand import ByHand
from clixhall.effects.trees import find
from clixhall.engine.hooks import Grant
from clixhall.model.cards import Card, CardText


def compiled(text, name="Zed"):
    return read(Card("z", name), CardText(text))


def tree(text, name="Zed"):
    found = compiled(text, name)
    assert found.status is Status.AUTOMATIC, found
    return found.effects


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Zed can use Quake, Stealth, and Support.", "Quake, Stealth, Support"),
        ("Give Zed a free action and heal her of two damage.", "FREE: Heal Zed 2 clicks."),
        (
            "Whenever Zed hits with a ranged combat attack, heal him of 1 damage after actions resolve.",
            "When this character hits with a range attack, after resolutions heal Zed 1 click.",
        ),
        ('Zed has the "wing symbol".', "[Flight Symbol]"),
        ("Zed can’t  be\u00a0healed.", "zed cannot be healed"),
    ],
)
def test_eras_read_alike(old, new):
    assert tree(old) == tree(new)


def test_a_name_may_hold_stops_commas_and_powers():
    name = "Dr. Quake, Jr."
    assert tree(f"{name} can use Stealth. Quake.", name) == tree("Stealth, Quake.")


WHOLE = (
    "Once per turn, when Zed hits an opposing character within 3 squares,"
    " heal each other friendly character 1 click."
)


@pytest.mark.parametrize(
    ("word", "changed"),
    [
        ("3", "4"),
        ("an opposing", "a"),
        ("other ", ""),
        ("Once per turn, when", "When"),
        ("hits", "misses"),
        ("each", "one"),
    ],
)
def test_every_word_counts(word, changed):
    assert tree(WHOLE.replace(word, changed)) != tree(WHOLE)


@pytest.mark.parametrize(
    "text",
    [
        "Stealth, but only on weekdays.",
        "Stealth. But only if the moon is full.",
        "Outwit. When Zed uses it, she must whistle.",
        "Perplex and Outwit, but only to target opposing characters.",
        "Zed can use Quake and modifies attack +1 if she occupies water terrain.",
        "Somebody Else can use Quake.",
        "When Zed occupies water terrain, heal her 1 click.",
        "FREE: Modify attack +1.",
        "FREE: Heal that character 1 click.",
        "FREE: Heal Zed equal to the result.",
        "Toughness (unless it rains).",
        "Toughness, but succeeds on a 4-6.",
        "Charge, Flurry. When Zed uses it, modify attack +1.",
        "When Zed attacks, modify attack +1 if the attack roll is doubles.",
        "Leadership. When Zed uses it, she can remove an action token from a Spy regardless of point value.",
        "Perplex, but only to target Zed. She can use it twice each turn.",
        "FREE: Choose an opposing character.",
        "When an adjacent opposing character moves, heal Zed 1 click.",
        "",
        "Quake, " * 3000,
        "Zed can use Quake if "
        + "a character adjacent to a character that is adjacent or " * 50
        + "friendly.",
        "When Zed hits, " * 150 + "heal Zed 1 click.",
    ],
    ids=lambda text: text[:50],
)
def test_a_doubtful_text_grants_nothing(text):
    found = compiled(text)
    assert (found.status, found.reading, find(found.effects, Grant)) == (Status.BY_HAND, "", [])


def test_a_pronoun_follows_the_side_that_is_named():
    event = (
        "When a friendly character takes damage from an opposing character, that"
        " {} character can use Stealth this turn."
    )
    assert tree(event.format("friendly")) != tree(event.format("opposing"))


def test_an_unread_clause_leaves_the_others_and_reminds():
    found = compiled("Quake. // When Zed is KO'd, sing a song. // Protected: Outwit")
    assert (found.status, found.protected) == (Status.PARTLY, ("outwit",))
    assert found.reading == "This character can use Quake. Protected: Outwit."
    assert (
        found.unread
        == tuple(each.text for each in find(found.effects, ByHand))
        == ("When Zed is KO'd, sing a song.",)
    )


def test_the_parser_finds_every_reading_within_its_budget():
    grammar = Grammar()
    grammar.phrases("sum", {"x": "x"})
    grammar.rule("sum", "<a:sum> + <b:sum>")(lambda a, b: f"({a}{b})")
    assert set(Parse(grammar, sentences("x + x + x")[0], Budget(999)).whole("sum")) == {"((xx)x)", "(x(xx))"}
    with pytest.raises(TooHardError):
        Parse(grammar, sentences("x" + " + x" * 30)[0], Budget(9999)).whole("sum")


def test_no_symbol_is_empty():
    assert all(load().first.values())


def test_coverage_counts_whole_characters():
    tally, known = Tally(), {}
    cards = [
        Card("a", "A", texts=(CardText("Quake."), CardText("Quake often."))),
        Card("b", "B"),
        Card("c", "C", teams=("unheard_of",)),
    ]
    for card in cards:
        tally.add(card, verdicts(card, known))
    assert tally == Tally(characters=3, characters_automated=1, texts=2, texts_automated=1)
    assert work_list(verdicts(cards[0], known), 5) == [("quake often", 1)]


def test_the_command_reports_and_keeps_its_findings(cli, home, tmp_path):
    unit = (
        '[{"unit_id": "zz001", "set_id": "zz", "name": "Zed", "type": "character", "point_values": [50],'
        ' "special_powers": [{"type": "trait", "description": "Quake."}], "dial": [{"click_number": 1,'
        ' "speed_value": 8, "attack_value": 9, "defense_value": 16,'
        ' "damage_value": 1, "starting_line": true}]}]'
    )
    (tmp_path / "zz.json").write_text(unit)
    assert cli("import", str(tmp_path / "zz.json")).status == 0
    first = cli("coverage", "--set", "ZZ", "--json").json
    assert (first["texts_automated"], first["sets"]["zz"]["characters_automated"]) == (1, 1)
    assert cli("coverage", "--json").json == first
    (home / "coverage-cache.json").write_text("[not json")
    assert "1 / 1" in cli("coverage").out
    assert cli("coverage", "--set", "nowhere").status == 2


def test_a_condition_after_a_change_is_on_the_change_alone():
    grant, change = tree("Charge, but don't halve speed if Zed is outdoors.")
    assert (grant, find(change, Grant)) == (Grant("charge"), [])


@pytest.mark.parametrize(
    "text",
    [
        "When a friendly character is KO'd, heal all other friendly characters 1 click.",
        "When Zed attacks, Zed modifies attack +1 and the target can't use Stealth this turn.",
        "When an opposing character is KO'd, you may heal Zed 1 click."
        " If that character was 90 points or more, remove an action token from Zed.",
        "Zed can't be healed or placed by opposing effects.",
    ],
)
def test_what_could_mean_two_things_is_unread(text):
    assert compiled(text).status is Status.BY_HAND


def test_one_who_declines_a_replacement_keeps_the_normal_effect():
    opening = "Leadership. When Zed uses it and succeeds,"
    assert tree(f"{opening} instead of the normal effect, you may heal Zed 1 click.") == tree(
        f"{opening} you may instead heal Zed 1 click."
    )
