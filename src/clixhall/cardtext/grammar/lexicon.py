"""The words of the game: numbers, names, powers, team abilities, symbols and keyphrases."""

import re
from collections.abc import Iterator

from clixhall.cardtext.grammar import GRAMMAR, phrases, rule, same
from clixhall.cardtext.normalise import Sentence
from clixhall.cardtext.parser import ANY, NUMBER, OWN_NAME, PROPER
from clixhall.model.cards import Value, keyword_key
from clixhall.model.powers import COLOURS, SLOTS, STANDARD_POWERS, TEAM_ABILITIES

LONGEST_NAME = 12
LARGEST_NUMBER = 9999
_INSIDE_A_NAME = frozenset(
    ("of", "the", "for", "-", "'s", "from", "in", "to", "a", "on", "de", "von", "al", "/", "!")
)
_NEVER_IN_A_NAME = frozenset(
    (
        "or",
        "and",
        "keyword",
        "when",
        "if",
        "token",
        "ability",
        "symbol",
        "character",
        "characters",
        "can",
        "marker",
        "friendly",
        "opposing",
        "adjacent",
        "modifier",
    )
)


@GRAMMAR.terminal("number", NUMBER)
def number(sentence: Sentence, at: int) -> Iterator[tuple[int, int]]:
    word = sentence.tokens[at].word
    if len(word) <= len(str(LARGEST_NUMBER)):
        yield at + 1, int(word)


@GRAMMAR.terminal("own_name", OWN_NAME)
def own_name(sentence: Sentence, at: int) -> Iterator[tuple[int, str]]:
    for length in sentence.tokens[at].own_name:
        yield at + length, sentence.printed(at, at + length)


@GRAMMAR.terminal("proper", PROPER, OWN_NAME)
def proper(sentence: Sentence, at: int) -> Iterator[tuple[int, str]]:
    """A name as printed: a run of words with capitals, and the small words that join them."""
    tokens = sentence.tokens
    yield from (
        (at + length, sentence.printed(at, at + length))
        for length in tokens[at].own_name
        if tokens[at].proper or tokens[at].word != "the"
    )
    for end in range(at, min(at + LONGEST_NAME, len(tokens))):
        token = tokens[end]
        if token.word in _NEVER_IN_A_NAME:
            return
        if token.proper or (end > at and (token.word.isdecimal() or tokens[end - 1].word == "-")):
            if end + 1 == len(tokens) or tokens[end + 1].start > token.end or tokens[end + 1].word != "-":
                yield end + 1, sentence.printed(at, end + 1)
        elif token.word not in _INSIDE_A_NAME:
            return


_NOT_A_LABEL = frozenset(
    (
        "action",
        "a",
        "the",
        "that",
        "this",
        "those",
        "these",
        "of",
        "each",
        "all",
        "any",
        "no",
        "more",
        "less",
        "such",
        "his",
        "her",
        "its",
        "their",
        "other",
        "another",
        "object",
        "terrain",
        "bystander",
        "horde",
        "hindering",
        "blocking",
        "debris",
        "additional",
        "second",
        "special",
        "many",
        "same",
        "both",
        "either",
        "shared",
        "chosen",
        "and",
        "or",
        "with",
    )
)


@GRAMMAR.terminal("possesses", "has")
def possesses(sentence: Sentence, at: int) -> Iterator[tuple[int, bool]]:
    """The word itself, which is otherwise spelt "has"."""
    if sentence.printed(at, at + 1).casefold().startswith("possess"):
        yield at + 1, True


@GRAMMAR.terminal("and_does", "and")
def and_does(sentence: Sentence, at: int) -> Iterator[tuple[int, bool]]:
    """ "And" before "modifies" or "increases", whose ending shows that the subject goes on."""
    following = sentence.printed(at + 1, at + 2) if at + 1 < len(sentence.tokens) else ""
    if sentence.tokens[at].word == "and" and following in ("modifies", "increases", "decreases"):
        yield at + 1, True


@GRAMMAR.terminal("any_word", ANY)
def any_word(sentence: Sentence, at: int) -> Iterator[tuple[int, str]]:
    """One word in small letters that names a token or a keyword, where a card has no capital for it."""
    word = sentence.tokens[at].word
    if word.isalpha() and word not in _NOT_A_LABEL:
        yield at + 1, sentence.printed(at, at + 1).capitalize()


@rule("label", "<name:proper>", "<name:any_word>")
def label(name: str) -> str | None:
    """A token is the same with or without its maker's name: "Zed's Grit token"."""
    name = re.sub(r"^.*\w's? (?=\w)", "", name)
    return None if name.split()[0].casefold() in _NOT_A_LABEL - {"the", "a"} else name[0].upper() + name[1:]


@rule("signed", "+ <number>", "- <number> $negative", "plus <number>", "minus <number> $negative")
def signed(number: int, negative: bool = False) -> int:
    return -number if negative else number


same("count", "<number>")
phrases("count", {"a [single]": 1})

_POWER_WORDINGS = {
    "leap_climb": "leap (/ | and) climb",
    "phasing_teleport": "phasing [/ teleport]",
    "earthbound_neutralized": "earthbound [/ neutralized]",
    "blades_claws_fangs": "(blades | blade) / (claws | claw) / (fangs | fang)",
    "penetrating_psychic_blast": "[penetrating /] psychic blast | penetrating (blast | psychic blast)",
    "energy_shield_deflection": "energy (shield | shields) [/] deflection",
    "ranged_combat_expert": "range combat expert",
    "super_senses": "super [-] (senses | sense)",
    "super_strength": "super [-] strength",
    "hypersonic_speed": "hypersonic speed",
    "shape_change": "shape change | shapechange",
    "combat_reflexes": "combat (reflexes | reflex)",
}
phrases("power", {_POWER_WORDINGS.get(power, power.replace("_", " ")): power for power in STANDARD_POWERS})

_TEAM_WORDINGS = {
    "shield": "s.h.i.e.l.d. | s.h.i.e.l.d | shield",
    "x_men": "x - men",
    "ultimate_x_men": "ultimate x - men",
    "spider_man": "spider - man [ally]",
    "justice_league": "justice league | jla",
    "justice_society": "justice society | jsa",
    "legion_of_super_heroes": "legion of (super [-] heroes | superheroes)",
    "titans": "[teen] titans",
    "police": "police | pd",
    "guardians": "guardians [of the galaxy]",
    "green_lantern_corps": "green lantern [corps]",
    "united_federation": "united federation [of planets]",
    "skrulls": "skrulls | skrull",
    "mystics": "mystics | mystic",
    "brotherhood_of_mutants": "brotherhood [of mutants]",
}
phrases("team", {_TEAM_WORDINGS.get(team, team.replace("_", " ")): team for team in TEAM_ABILITIES})


def team_named(name: str) -> str | None:
    key = keyword_key(name)
    return next((team for team in TEAM_ABILITIES if keyword_key(team) == key), None)


same("team_ability", "[the] <team> team (ability | symbol) [symbol]", "the <team> ability ~ ~")

phrases("slot", {slot: slot for slot in SLOTS})
phrases(
    "colour",
    {colour.replace("_", " "): colour for colour in COLOURS}
    | {"grey": "gray", "dark blue": "blue", "dark green": "green", "lime green": "light_green"},
)
phrases("stat", {value.value: value for value in Value} | {"movement": Value.SPEED})

phrases(
    "symbol_name",
    {
        "wing | flight": "flight",
        "dolphin | swim": "swim",
        "tiny": "tiny",
        "giant": "giant",
        "colossal": "colossal",
        "autonomous": "autonomous",
        "indomitable": "indomitable",
        "sharpshooter": "sharpshooter",
    },
)
same(
    "symbol", "[the | a] <symbol_name> [speed | movement | attack | defense | damage | size] [combat] symbol"
)
same("symbol", "<symbol_name> [size]")

phrases(
    "improvement",
    {
        "[ignore] elevated [terrain]": "elevated",
        "[ignore] hindering [terrain]": "hindering",
        "[ignore] blocking [terrain]": "blocking",
        "[ignore] outdoor blocking [terrain]": "outdoor_blocking",
        "[ignore] indoor blocking [terrain]": "indoor_blocking",
        "[ignore] water [terrain]": "water",
        "destroy blocking [terrain]": "destroy_blocking",
        "[ignore] characters": "characters",
        "[ignore] opposing characters": "opposing_characters",
        "[ignore] friendly characters": "friendly_characters",
        "move through": "move_through",
        "adjacent": "adjacent",
    },
)


@rule("improved", "improved (movement $kind=move | targeting $kind=target) (: | -) <improvement>")
def improved(kind: str, improvement: str) -> tuple[str, ...]:
    return (f"{kind}:{improvement}",)


@rule("improved", "<improved> (, | ; | [,] and) <improvement>")
def more_improved(improved: tuple[str, ...], improvement: str) -> tuple[str, ...]:
    return (*improved, f"{improved[0].partition(':')[0]}:{improvement}")


@GRAMMAR.terminal("article", "the")
def article(sentence: Sentence, at: int) -> Iterator[tuple[int, bool]]:
    """A "the" that is no part of the name after it."""
    if sentence.tokens[at].word == "the" and sentence.printed(at, at + 1) != "The":
        yield at + 1, True


@GRAMMAR.terminal("named_before", PROPER)
def named_before(sentence: Sentence, at: int) -> Iterator[tuple[int, str]]:
    """The name of another character that the sentence has brought in with "named"."""
    before = sentence.source[sentence.span[0] : sentence.tokens[at].start]
    for end, name in proper(sentence, at):
        if not sentence.tokens[at].own_name and re.search(
            rf"named {re.escape(str(name))}(,|\.| [a-z])", before
        ):
            yield end, str(name)


@GRAMMAR.terminal("friend_named_earlier", PROPER)
def friend_named_earlier(sentence: Sentence, at: int) -> Iterator[tuple[int, str]]:
    """The name of a friend that an earlier sentence brought in, and this one does not."""
    earlier, own = sentence.source[: sentence.span[0]], sentence.source[slice(*sentence.span)]
    for end, name in proper(sentence, at):
        named = rf"named {re.escape(str(name))}(,|\.| [a-z])"
        is_new = not sentence.tokens[at].own_name and not re.search(named, own + ".")
        if is_new and re.search(f"friendly character {named}", earlier):
            yield end, str(name)


@GRAMMAR.terminal("plain_token", "token")
def plain_token(sentence: Sentence, at: int) -> Iterator[tuple[int, str]]:
    """A token with no name is an action token, in a text that speaks of no other kind."""
    labels = re.findall(r"(\w+)\W+tokens?\b", sentence.source, re.IGNORECASE)
    if {each.casefold() for each in labels} <= {"action", "no", "zero", "one", "two", "1", "2", "each"}:
        yield at + 1, "tokens"


same("token", "<plain_token>", cost=1)
