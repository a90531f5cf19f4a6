"""Whether a force may be played, with a sentence for each breach."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from clixhall.editions import ruleset
from clixhall.editions.classic.capture import are_archenemies
from clixhall.language import InputError, Message, say
from clixhall.library.card_rules import card_breaches
from clixhall.library.formats import figure_id
from clixhall.library.lists.lines import MARKERS, OBJECTS
from clixhall.library.lists.settling import CARRIED_TYPES
from clixhall.library.names import plain_words
from clixhall.library.summaries import granted_powers
from clixhall.model.cards import Card, keyword_key
from clixhall.model.forces import Entry, Force
from clixhall.model.powers import special
from clixhall.model.state import MODEL_OBJECTS
from clixhall.powers.names import NAMES

MAX_OBJECTS = 3
MAX_BUILD_TOTAL = 100_000


@dataclass(frozen=True, kw_only=True)
class BuildRules:
    """What an edition asks of a force. No game reads these, so they are not in its Ruleset."""

    one_prime: bool
    one_title: bool
    bystanders_suffice: bool
    sideline_counts: bool
    """The sideline counts toward the limits on Unique, Prime and title characters."""
    sideline_per_hundred: int | None
    sideline_at_most: int | None
    object_kinds: tuple[str, ...]
    most_of_a_kind: tuple[tuple[str, int], ...]
    """Limits on light, heavy and immobile objects."""
    equipment_is_worn: bool
    """Equipment starts on a standard character, and is not one of the three objects."""
    special_objects_are_unique: bool
    assigned_objects_count: bool = False
    """A special object that starts on a character is one of the three all the same."""
    feat_percent: int | None
    usual_objects: tuple[str, ...] = ("light", "light", "heavy")
    """What a random force brings."""
    barred_powers: frozenset[str] = frozenset()
    later_powers: frozenset[str] = frozenset()
    """Powers that the edition's book lacks, and that are played by a later wording."""
    has_archenemies: bool = False


_LATER_POWERS = frozenset(("sidestep", "precision_strike", "invincible", "empower"))
_Y2010 = BuildRules(  # 2010 rulebook: force building, objects and feats
    one_prime=False,
    one_title=False,
    bystanders_suffice=True,
    sideline_counts=False,
    sideline_per_hundred=None,
    sideline_at_most=None,
    object_kinds=OBJECTS,
    most_of_a_kind=(("light", 2), ("heavy", 2), ("immobile", 1)),
    equipment_is_worn=False,
    special_objects_are_unique=False,
    assigned_objects_count=True,
    feat_percent=10,
    later_powers=_LATER_POWERS,
)
BUILD_RULES = {
    "2021": BuildRules(  # 2021 rulebook, Building a Team and Objects
        one_prime=True,
        one_title=False,
        bystanders_suffice=True,
        sideline_counts=False,
        sideline_per_hundred=None,
        sideline_at_most=None,
        object_kinds=OBJECTS,
        most_of_a_kind=(),
        equipment_is_worn=False,
        special_objects_are_unique=False,
        feat_percent=None,
    ),
    "2026": BuildRules(  # 2026 rules 2.3, 2.4, 2.6, 25.1 and 25.2
        one_prime=True,
        one_title=True,
        bystanders_suffice=False,
        sideline_counts=True,
        sideline_per_hundred=2,
        sideline_at_most=10,
        object_kinds=OBJECTS + MARKERS,
        most_of_a_kind=(),
        equipment_is_worn=True,
        special_objects_are_unique=True,
        feat_percent=None,
        usual_objects=("light", "hindering", "blocking"),
    ),
    "2010": _Y2010,
    "classic": replace(  # it has no rulebook of its own, and borrows that of 2010
        _Y2010,
        object_kinds=(*OBJECTS, *MODEL_OBJECTS),
        barred_powers=_LATER_POWERS,
        later_powers=frozenset(),
        has_archenemies=True,
    ),
}


def build_rules(name: str) -> BuildRules:
    if name not in BUILD_RULES:
        raise InputError(say("The rules must be one of {names}.", names=", ".join(BUILD_RULES)))
    return BUILD_RULES[name]


def open_themes(force: Force, build_total: int, rules: str) -> list[str]:
    return ruleset(rules).themes(force, build_total)


def cards_of(entries: tuple[Entry, ...]) -> list[Card]:
    return [card for entry in entries for card in (entry.card, *entry.assigned)]


def breaches(force: Force, build_total: int, rules: str) -> list[Message]:
    if not 1 <= build_total <= MAX_BUILD_TOTAL:
        raise InputError(say("The build total must be from 1 to {limit}.", limit=MAX_BUILD_TOTAL))
    terms = build_rules(rules)
    found = (
        *_total(force, build_total, terms),
        *_unfit(force),
        *_of_another_age(force, terms),
        *_rings(force, terms),
        *_sideline(force, build_total, terms),
        *_objects(force, terms),
        *_equipment(force, terms),
        *_feats(force, build_total, terms),
        *card_breaches(force),
        *_theme(force, build_total, rules),
    )
    return list(dict.fromkeys(found))


def _label(card: Card) -> str:
    return f"{card.name} ({card.id})"


def _total(force: Force, build_total: int, terms: BuildRules) -> Iterator[Message]:
    if (over := force.points - build_total) > 0:
        yield say(
            "The force has {points} points: {over} over the build total of {total}.",
            points=force.points,
            over=over,
            total=build_total,
        )
    if not force.figures:
        yield say("A force needs at least one character.")
    elif not terms.bystanders_suffice and all(entry.card.type == "bystander" for entry in force.figures):
        yield say("A force needs a character that is not a bystander.")


def _unfit(force: Force) -> Iterator[Message]:
    for card in cards_of(force.entries):
        if card.type in ("character", "bystander") and not card.dials:
            yield say("{name} has no dial, so it cannot be played.", name=_label(card))
        elif card.is_figure and not card.point_values:
            yield say(
                "{name} has no points: it is generated in play, and cannot start on a force.",
                name=_label(card),
            )


def _powers_among(card: Card, wanted: frozenset[str]) -> list[str]:
    """On its dials, or granted by its text."""
    if not wanted:
        return []
    shown = {power for dial in card.dials for click in dial.clicks for power in click.powers}
    return sorted(wanted & shown.union(*(granted_powers(text.text) for text in card.texts)))


def _of_another_age(force: Force, terms: BuildRules) -> Iterator[Message]:
    cards = list(dict.fromkeys(cards_of(force.entries)))
    for card in cards:
        for power in _powers_among(card, terms.barred_powers):
            yield say("{name} has {power}, which these rules lack.", name=_label(card), power=NAMES[power])
    for one, other in combinations(cards, 2) if terms.has_archenemies else ():
        if are_archenemies(one, other):
            yield say(
                "{one} and {other} are archenemies, and cannot share a force.", one=one.name, other=other.name
            )


def _rings(force: Force, terms: BuildRules) -> Iterator[Message]:
    cards = cards_of(force.entries + force.sideline if terms.sideline_counts else force.entries)
    copies = Counter(map(figure_id, cards))
    for card in {figure_id(card): card for card in reversed(cards)}.values():
        is_special = card.type == "object" and card.detail("object_type") != "standard"
        is_unique = "unique" in card.properties or (is_special and terms.special_objects_are_unique)
        if is_unique and (count := copies[figure_id(card)]) > 1:
            yield say(
                "{name} is Unique, so a team may have one copy; this has {count}.",
                name=_label(card),
                count=count,
            )
    primes, titles = (
        [_label(card) for card in cards if ring in card.properties] for ring in ("prime", "title")
    )
    if terms.one_prime and len(primes) > 1:
        yield say("A team may have one Prime figure; this has {names}.", names=", ".join(primes))
    if terms.one_title and len(titles) > 1:
        yield say("A team may have one title character; this has {names}.", names=", ".join(titles))


def _sideline(force: Force, build_total: int, terms: BuildRules) -> Iterator[Message]:
    if terms.sideline_per_hundred is not None and terms.sideline_at_most is not None:
        limit = min(terms.sideline_per_hundred * (build_total // 100), terms.sideline_at_most)
        if (count := len(cards_of(force.sideline))) > limit:
            yield say(
                "At {total} points the sideline may hold {limit} things; this has {count}.",
                total=build_total,
                limit=limit,
                count=count,
            )


def _objects(force: Force, terms: BuildRules) -> Iterator[Message]:
    for kind in force.objects:
        if kind not in terms.object_kinds:
            yield say(
                "These rules let a force bring {kinds}, and not “{kind}”.",
                kinds=", ".join(terms.object_kinds),
                kind=kind,
            )
    placed = ("object",) if terms.equipment_is_worn else ("object", "equipment")
    special_objects = [entry.card for entry in force.entries if entry.card.type in placed]
    if terms.assigned_objects_count:
        special_objects += [card for each in force.entries for card in each.assigned if card.type == "object"]
    kinds = [
        *(MODEL_OBJECTS.get(kind, kind) for kind in force.objects),
        *(card.detail("object_size").removeprefix("ultra_") for card in special_objects),
    ]
    if len(kinds) > MAX_OBJECTS:
        yield say("A force may bring {limit} objects; this has {count}.", limit=MAX_OBJECTS, count=len(kinds))
    elif terms.most_of_a_kind:
        free_choices = sum(max(0, kinds.count(kind) - (most - 1)) for kind, most in terms.most_of_a_kind)
        if free_choices > 1:
            yield say("A force may bring one light object, one heavy one, and one more of any kind.")


def _equipment(force: Force, terms: BuildRules) -> Iterator[Message]:
    for entry in force.entries:
        card, worn = entry.card, [each for each in entry.assigned if each.type == "equipment"]
        if entry.assigned and not card.is_figure:
            yield say("{name} is not a character, so nothing can be assigned to it.", name=_label(card))
        for each in entry.assigned:
            if each.type not in CARRIED_TYPES:
                yield say("{name} is not something that a character can be given.", name=_label(each))
        if len(worn) > 1:
            yield say("{name} can be equipped with one thing at a time.", name=_label(card))
        if terms.equipment_is_worn and card.type == "equipment":
            yield say(
                "{name} must start on a character; write it after one, with a plus sign.", name=_label(card)
            )
        if terms.equipment_is_worn and worn and not _is_standard(card):
            yield say("{name} is not a standard character, so it cannot start equipped.", name=_label(card))


def _is_standard(card: Card) -> bool:
    return card.type == "character" and card.base == (1, 1) and not {"vehicle", "team"} & set(card.symbols)


def _feats(force: Force, build_total: int, terms: BuildRules) -> Iterator[Message]:
    cards = cards_of(force.entries)
    if sum(card.type == "battlefield_condition" for card in cards) > 1:
        yield say("A force may bring one battlefield condition.")
    if sum(card.type == "event_dial" for card in cards) > 1:
        yield say("A game may have one event dial.")
    if len({card.id for card in cards if card.type == "team_ability"}) > 1:
        yield say("A force may have one alternate team ability.")
    if terms.feat_percent is None:
        return
    spent = sum(card.point_values[0] for card in cards if card.type == "feat" and card.point_values)
    if spent > (limit := build_total * terms.feat_percent // 100):
        yield say(
            "Feats may cost {limit} points at this build total; these cost {spent}.", limit=limit, spent=spent
        )
    for entry in force.entries:
        feats = [each for each in entry.assigned if each.type == "feat"]
        for feat in feats:
            facts = {"name": _label(entry.card), "feat": feat.name}
            if {"galactus", "spectre"} & set(entry.card.keyphrases):
                yield say("{name} cannot be given feats.", name=facts["name"])
            if feats.count(feat) > 1:
                yield say("{name} cannot be given {feat} twice.", **facts)
            if meets_prerequisite(entry.card, feat) is False:
                yield say(
                    "{name} does not meet the prerequisite of {feat}: {text}",
                    text=feat.texts[0].text,
                    **facts,
                )


def meets_prerequisite(card: Card, feat: Card) -> bool | None:
    """None unless the prerequisite is a keyword, a symbol or standard powers: then players must check it."""
    if len(feat.texts) < 2:
        return None
    words = plain_words(feat.texts[0].text)
    if keyword := re.fullmatch(r"(\w+(?: \w+)?) keyword", words):
        return keyword_key(keyword[1]) in card.keyword_set
    if words in ("duo", "sharpshooter", "indomitable"):
        return words in card.symbols
    if not feat.required_powers:
        return None
    for click in (click for dial in card.dials for click in dial.clicks):
        texts = [
            each for each in card.texts if not each.is_special_power or special(each.type) in click.powers
        ]
        shown = set(click.powers).union(*(granted_powers(each.text) for each in texts))
        if any(map(shown.issuperset, feat.required_powers)):
            return True
    return False


def _theme(force: Force, build_total: int, rules: str) -> Iterator[Message]:
    wanted = keyword_key(force.theme)
    if wanted in ("", "none", "no", "yes") or wanted in map(
        keyword_key, open_themes(force, build_total, rules)
    ):
        return
    if lacking := [entry.card.name for entry in force.figures if wanted not in entry.card.keyword_set]:
        names = ", ".join(dict.fromkeys(lacking))
        yield say(
            "The force cannot be themed on {theme}: these lack the keyword: {names}.",
            theme=force.theme,
            names=names,
        )
    else:
        yield say("The force has too few characters to be themed on {theme}.", theme=force.theme)


def unchecked(force: Force, rules: str) -> Iterator[Message]:
    """What the players must see to, or agree on, themselves."""
    for card in dict.fromkeys(cards_of(force.entries)):
        for power in _powers_among(card, build_rules(rules).later_powers):
            yield say(
                "{name} has {power}, which came later and is played as in 2021.",
                name=card.name,
                power=NAMES[power],
            )
    for entry in force.entries:
        for feat in entry.assigned:
            if feat.type == "feat" and len(feat.texts) > 1 and meets_prerequisite(entry.card, feat) is None:
                yield say(
                    "Check by hand that {name} meets the prerequisite of {feat}.",
                    name=entry.card.name,
                    feat=feat.name,
                )
