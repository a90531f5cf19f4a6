"""The readings notation, and packs."""

import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clixhall.cardtext import Status, read
from clixhall.cardtext.readings import notation, vocabulary
from clixhall.cardtext.readings.packs import Filed, read_pack, shipped, write_pack
from clixhall.effects.selectors import ME, AllOf, Friendly, HasKeyword, Named
from clixhall.effects.verbs import Deal
from clixhall.engine.hooks import Adjust, Grant, Others, When
from clixhall.engine.terms import DamageKind, Moment
from clixhall.language import InputError
from clixhall.library import starter
from clixhall.model.cards import Card, CardText
from tests.fixtures.stages import Stage, card

DIGEST = "0123456789abcdef"


def test_short_forms():
    reading = notation.read(
        "Charge, grant(flurry)  # two powers\nwhen(hits deal(hit 1 penetrating))\n"
        "others([friendly, has_keyword(“Night Watch”)], adjust(attack, +1))\nprotected(outwit)"
    )
    assert reading == (
        (
            Grant("charge"),
            Grant("flurry"),
            When(Moment.HITS, Deal(Named("hit"), 1, DamageKind.PENETRATING)),
            Others(AllOf((Friendly(ME), HasKeyword("Night Watch"))), (Adjust("attack", 1),)),
        ),
        ("outwit",),
    )


def test_what_is_written_reads_back_the_same():
    by_grammar = (read(each, text) for each in starter.cards().values() for text in each.texts)
    trees = [notation.read(filed.reading) for filed in shipped().values()]
    for tree in trees + [(each.effects, each.protected) for each in by_grammar if each.effects]:
        assert notation.read(notation.write(*tree)) == tree


@given(st.text(st.characters(categories=("L", "N", "P", "S")) | st.just(" "), max_size=12))
def test_any_name_survives(name):
    tree = (Others(HasKeyword(name), (Grant("charge"),)),)
    assert notation.read(notation.write(tree)).effects == tree or not name.isascii()


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("", "at least one effect"),
        ("chrage", "did you mean charge"),
        ("charge\nwhen(hit, heal(me, 1))", "Line 2: “hit” is not known here; did you mean hits"),
        ("when(hits, heal(me))", "heal needs its “amount”"),
        ("when(hits, heal(me, 1, 2))", "too many parts"),
        ("when(hits, heal(me, 1), whom: me)", "no part “whom”"),
        ("when(hits, heal(me, 1, who: me))", "twice"),
        ("when(hits, heal(victim, 1))", "victim"),
        ("when(hits, heal(me, 1)", "“(” is not closed"),
        ('keyword("Spy)', "quotation mark"),
        ("heal(me, 1)", "this takes effect"),
        ("charge)", "has no meaning"),
        ("adjust(atack, 1)", "did you mean attack"),
        ("adjust(attack, 123456)", "too large"),
        ("when(hits, roll_dice(9999))", "from 1 to 6 dice"),
        ("while(compare(1, !=, 2), charge)", "!="),
        ("when(hits, one_of([]))", "cannot be empty"),
        ("when(hits, add_piece(light, 3))", "add_piece"),
        ("protected(outwti) charge", "did you mean outwit"),
        ("others(" + "adjacent(" * 9 + "me" + ")" * 9 + ", charge)", "too deeply"),
        ("[" * 500, "too deeply"),
        ("charge " * 5000, "characters at most"),
    ],
    ids=lambda each: each[:25],
)
def test_a_faulty_reading_is_refused_with_its_cause(source, said):
    with pytest.raises(InputError, match=re.escape(said)):
        notation.read(source)


def test_a_faulty_reading_on_a_card_leaves_the_text_by_hand():
    assert read(Card("z", "Zed"), CardText("Charge.", reading="chrage")).status is Status.BY_HAND


def test_a_reading_may_leave_a_part_by_hand():
    compiled = read(
        Card("z", "Zed"), CardText("Juggle.", reading='charge when(hits, by_hand("see the card"))')
    )
    assert (compiled.status, compiled.by_reading) == (Status.PARTLY, True)


def test_mangled_readings_are_refused_or_can_be_played():
    chance, sources = random.Random(3), [filed.reading for filed in shipped().values()]
    words = [
        *vocabulary.words(),
        "0",
        "-3",
        "9999",
        "none",
        "[]",
        "hit",
        "yes",
        *(each.value for each in Moment),
    ]
    played = 0
    for _ in range(700):
        source = chance.choice(sources)
        spot = chance.choice(list(re.finditer(r"\w+", source)))
        text = CardText(
            "Juggle.", reading=source[: spot.start()] + chance.choice(words) + source[spot.end() :]
        )
        if read(Card("zed", "Zed"), text).status is Status.AUTOMATIC:
            game = Stage(zed=("B2", card("Zed", text)), pal="B3", foe="C2")
            for action in ("text", "close"):
                if game.match.decision and game.can("zed", action):
                    game.do("zed", action)
            played += 1
    assert played > 10


def test_every_word_is_described():
    for kind in vocabulary.words().values():
        assert vocabulary.family_of(kind)
        for part in vocabulary.parts_of(kind):
            assert vocabulary.describe(part.hint) and bool(notation.write_default(part)) != part.is_required


def test_a_pack_reads_back_the_same_however_it_was_saved():
    pack = {DIGEST: Filed("charge\nflurry", "nw001 a note")}
    text = write_pack(pack)
    assert read_pack(text, "p") == read_pack("\ufeff# mine\n" + text.replace("\n", "  \r\n"), "p") == pack


def test_format_1_still_opens():
    assert read_pack(f"clixhall readings 1\n== {DIGEST} nw001\ngrant(charge)\n", "p") == {
        DIGEST: Filed("grant(charge)", "nw001")
    }


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("", "not a pack"),
        ("clixhall readings 2", "newer"),
        ("clixhall readings 1\ncharge", "line 2: a reading must follow"),
        ("clixhall readings 1\n== 12", "16 letters"),
        (
            f"clixhall readings 1\n== {DIGEST}\ncharge\n== {DIGEST}\nflurry",
            "line 4: this text has a reading already",
        ),
    ],
)
def test_a_faulty_pack_is_refused_with_its_cause(source, said):
    with pytest.raises(InputError, match=said):
        read_pack(source, "p")
