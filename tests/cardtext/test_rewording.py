"""Paraphrases compile to the same effects as their plain form. Every text is invented."""

import pytest

from clixhall.cardtext import Status
from clixhall.cardtext.grammar import load
from clixhall.cardtext.normalise import sentences
from clixhall.cardtext.parser import Budget, Parse
from clixhall.cardtext.rewording import in_other_words
from tests.cardtext.test_reading import compiled, tree

ALIKE = """
    Zed can use Stealth{ only|, but only} if he has no action tokens.
    Zed can use {use |}Stealth.
    Zed can use Stealth {except when|unless} he is adjacent to an opposing character.
    Zed {is considered to have|has} the Spy keyword.
    Zed {receives a +1 bonus|gets +1} to his defense value.
    Zed {doesn't need to roll to break|automatically breaks} away.
    Zed ignores hindering terrain {when moving|for movement purposes}.
    If {there are no action tokens on Zed|Zed has no action tokens}, he can use Stealth.
    Adjacent friendly characters {have their attack values modified|modify their attack values} by +1.
    {Characters you control|Friendly characters} within {a range of 3|3 squares} can use Willpower.
    Opposing characters within 4 squares {can use neither Stealth nor|can't use Stealth or} Toughness.
    When {Zed's attack hits|Zed hits with an attack}, heal him 1 click.
    When Zed hits, give an action token to each {of the hit characters|hit character}.
    When Zed hits, {he may be placed, after resolutions,|after resolutions he may be placed} within 2 squares.
    {When your turn ends|At the end of your turn}, heal Zed 1 click.
    {Give Zed, once per game,|Once per game, give Zed} a power action and heal him 2 clicks.
    {Give a power action to Zed|Give Zed a power action} and heal him 2 clicks.
    FREE: Roll a d6. On a result of {4, 5, or 6|4-6}, heal Zed 1 click.
    FREE: Roll a d6{ and heal Zed 1 click on a result of 5-6|; on a result of 5-6, heal Zed 1 click}.
    FREE: {Spend|Remove} a Grit token to heal Zed 1 click.
    When Zed uses {the Charge power|Charge}, modify his attack value {with|by} +1.
    When {Zed's Super Senses roll succeeds|Zed uses Super Senses and succeeds}, heal him 1 click.
    When Zed {gets|is} hit, he {regains|heals} 1 click.
    Zed {can't be targeted except by|can only be targeted by} adjacent characters.
    POWER: Remove an action token from {each of |}up to two adjacent friendly characters.
    FREE: Zed may move {no more than|up to} 2 squares.
    FREE: Choose Charge or Flurry. Zed can use the {selected|chosen} power until {the turn ends|end of turn}.
    Zed ignores all but 1 damage {that would be |}dealt to him.
    FREE: Choose {any one|a} standard power. Zed can use that power this turn.
    When Zed would be KO'd, instead turn him to click {|#}3.
    Zed ignores damage dealt by Quake {and|or} Poison.
    When using Leadership {and|or} Mastermind, he is considered to be 90 points.
    Zed can use Quake with a locked damage {|value }of 4.
    RANGE: Make a range attack with a range of 5 and {|an }attack value of 8.
    Adjacent opposing characters modify speed -1 for each action token {they have|on them}.
    {On click #5 and higher, Zed|If Zed is on click #5 or higher, he} can use Stealth.
    When this power {appears|is revealed}, give Zed a Grit token.
    When a character begins {a move|moving} while adjacent to Zed, give Zed a Grit token.
    Outwit. Zed can use it {a second time|twice} each turn.
    Zed can use Probability Control{ during|, but only to reroll} his own attack rolls.
    When Zed moves, give a Mud token to each character {whose square |}he moved through.
    Zed ignores hindering terrain {as he moves|for movement purposes}.
    {Mastermind can't be used to transfer damage to Zed|Zed can't be chosen for Mastermind}.
    {Characters can't target Zed with|Zed can't be targeted by} Incapacitate.
    {Characters using Quake deal no damage to Zed|Zed ignores damage dealt by characters using Quake}.
    When Zed would take damage, you may {choose that he takes no damage instead|instead ignore that damage}.
    When Zed attacks, {modify either attack +2 or|either modify attack +2 or modify} damage +1.
    When Zed is given a {non-free action other than a move|close, range or power} action, heal him 1 click.
    When Zed hits, remove an action {|token }from him.
    When Zed is adjacent to a character named Pal, modify {all of|both} their speed values by +1.
    When Zed is adjacent to a character named Pal, they {can all|both can} use Stealth.
    Zed can use the Duo Attack ability. When he {does|uses the Duo Attack ability}, modify damage +1.
"""


def side(line, which):
    for part in line.strip().split("{"):
        choice, brace, rest = part.rpartition("}")
        yield (choice.split("|")[which] if brace else "") + rest


@pytest.mark.parametrize("line", ALIKE.strip().splitlines())
def test_a_paraphrase_reads_like_its_plain_form(line):
    assert tree("".join(side(line, 0))) == tree("".join(side(line, 1)))


@pytest.mark.parametrize(
    "text",
    [
        "Zed can only use Stealth if he has no action tokens.",
        "FREE: Roll a d6. On a result of 2, 4, or 6, heal Zed 1 click.",
        "FREE: Spend a Grit token reluctantly to heal Zed 1 click.",
        "FREE: Heal Zed 1 1 clicks.",
        "FREE: Remove action tokens from an adjacent friendly character.",
    ],
)
def test_what_is_no_paraphrase_stays_unread(text):
    assert compiled(text).status is Status.BY_HAND


def test_words_in_a_name_are_never_changed():
    reading = compiled("When your turn ends, heal each friendly character named Enemy Ace 1 click.").reading
    assert "Enemy Ace" in reading


def test_rewording_gives_up_quietly_when_its_steps_run_out():
    stuck = Parse(load(), sentences("When your turn ends, heal Zed 1 click.", "Zed")[0], Budget(10_000))
    assert not stuck.whole("sentence")
    assert in_other_words(stuck, Budget(10_000))
    assert not in_other_words(stuck, Budget(5))
