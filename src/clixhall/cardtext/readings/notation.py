"""Effect trees to and from the readings notation. What a term means depends on what its place takes.

A list stands for all of some figures' tests, all of some conditions, verbs in order, or the squares common
to some areas. One thing stands for a list of one. A bare word stands for a grant where an effect belongs,
and for what is bound to that name where figures or an amount do.
"""

from dataclasses import replace
from difflib import get_close_matches
from enum import Enum
from types import NoneType
from typing import Any, NamedTuple, NoReturn, get_args, get_origin

from clixhall.cardtext.readings import terms
from clixhall.cardtext.readings.checks import check, check_protection
from clixhall.cardtext.readings.terms import Term, refuse
from clixhall.cardtext.readings.vocabulary import Part, describe, name_of, options_of, parts_of, words
from clixhall.effects.amounts import Number
from clixhall.effects.areas import Area, Overlap
from clixhall.effects.conditions import And
from clixhall.effects.flow import Steps
from clixhall.effects.selectors import AllOf, Named
from clixhall.engine.hooks import Grant
from clixhall.engine.nodes import Amount, Condition, Effect, Selector, Verb
from clixhall.language import InputError, say
from clixhall.model.records import Record

PROTECTED = "protected"
_AS_A_LIST: dict[Any, Any] = {Selector: AllOf, Condition: And, Verb: Steps, Area: Overlap}
_AS_A_WORD: dict[Any, Any] = {Effect: Grant, Selector: Named, Amount: Number}
_TRUTHS = {"yes": True, "true": True, "no": False, "false": False}


class Reading(NamedTuple):
    effects: tuple[Effect, ...]
    protected: tuple[str, ...] = ()


def read(source: str) -> Reading:
    """Raises an InputError that gives the line at fault."""
    effects: list[Effect] = []
    protected: list[str] = []
    lines: dict[int, int] = {}
    for term in terms.parse(source):
        if _word(term) == PROTECTED and term.parts:
            protected += (check_protection(_build(str, part, lines), part.line) for part in term.parts)
        else:
            effects += _build(tuple[Effect, ...], term, lines)
    if not effects:
        raise InputError(say("A reading needs at least one effect, such as grant(charge)."))
    check(tuple(effects), lines)
    return Reading(tuple(effects), tuple(protected))


def _word(term: Term) -> str:
    return term.value.casefold() if isinstance(term.value, str) and not term.is_quoted else ""


def _misfit(hint: Any, term: Term) -> NoReturn:
    given = "[…]" if term.value is None else str(term.value)[:40]
    classes = tuple(each for each in options_of(hint) if isinstance(each, type))
    known = [name for name, kind in words().items() if issubclass(kind, classes)]
    known += [each.value for kind in classes if issubclass(kind, Enum) for each in kind]
    if close := get_close_matches(given.casefold(), known, 1, 0.75):
        refuse(
            term.line, say("“{given}” is not known here; did you mean {word}?", given=given, word=close[0])
        )
    refuse(
        term.line,
        say("“{given}” does not belong here; this takes {wanted}.", given=given, wanted=describe(hint)),
    )


def _build(hint: Any, term: Term, lines: dict[int, int]) -> Any:
    options, word, is_bare = options_of(hint), _word(term), term.parts is None
    if NoneType in options and word == "none" and is_bare:
        return None
    for option in options:
        if get_origin(option) is tuple:
            items = term.parts or () if term.value is None else (term,)
            return tuple(_build(get_args(option)[0], item, lines) for item in items)
        if option in (int, str) and type(term.value) is option and is_bare:
            return term.value
        if option is bool and word in _TRUTHS and is_bare:
            return _TRUTHS[word]
        if issubclass(option, Enum) and is_bare and word in [member.value for member in option]:
            return option(word)
        if issubclass(option, Record) and (record := _record(option, term, lines)):
            lines[id(record)] = term.line
            return record
    _misfit(hint, term)


def _stands_alone(word: str, family: type) -> bool:
    """Whether a bare word is a node of this family, which needs no parts."""
    kind = words().get(word)
    return (
        kind is not None and issubclass(kind, family) and not any(part.is_required for part in parts_of(kind))
    )


def _record(family: type, term: Term, lines: dict[int, int]) -> Any:
    if term.value is None and family in _AS_A_LIST:
        return _AS_A_LIST[family](_build(tuple[family, ...], term, lines))  # type: ignore[valid-type]
    word = _word(term)
    if word and term.parts is None and family in _AS_A_WORD and not _stands_alone(word, family):
        return _AS_A_WORD[family](word)
    kind = words().get(word)
    return _call(kind, term, lines) if kind and issubclass(kind, family) else None


def _call(kind: type[Record], term: Term, lines: dict[int, int]) -> Record:
    parts, name = {part.name: part for part in parts_of(kind)}, name_of(kind)
    unlabelled = [each for each in term.parts or () if not each.label]
    if len(unlabelled) > len(parts) and _takes_the_rest(kind):
        unlabelled[len(parts) - 1 :] = [Term(None, tuple(unlabelled[len(parts) - 1 :]), line=term.line)]
    if len(unlabelled) > len(parts):
        refuse(term.line, say("{word} is given too many parts.", word=name))
    given = dict(zip(parts, unlabelled, strict=False))
    for each in (each for each in term.parts or () if each.label):
        if each.label not in parts:
            refuse(
                each.line,
                say(
                    "{word} has no part “{part}”; its parts are: {parts}.",
                    word=name,
                    part=each.label[:40],
                    parts=", ".join(parts) or "-",
                ),
            )
        if each.label in given:
            refuse(each.line, say("{word} is given its “{part}” twice.", word=name, part=each.label))
        given[each.label] = each
    for part in parts.values():
        if part.is_required and part.name not in given:
            refuse(
                term.line,
                say(
                    "{word} needs its “{part}”: {wanted}.",
                    word=name,
                    part=part.name,
                    wanted=describe(part.hint),
                ),
            )
    return kind(**{label: _build(parts[label].hint, each, lines) for label, each in given.items()})


def _takes_the_rest(kind: type) -> bool:
    """A list that is the last part needs no brackets of its own."""
    return any(get_origin(part.hint) is tuple for part in parts_of(kind)[-1:])


def write(effects: tuple[object, ...], protected: tuple[str, ...] = ()) -> str:
    found = [_term(Effect, effect) for effect in effects]
    found += [Term(PROTECTED, tuple(_term(str, each) for each in protected))] if protected else []
    return "\n".join(map(terms.show, found))


def write_default(part: Part) -> str:
    return "" if part.is_required else terms.show(_term(part.hint, part.default))


def _term(hint: Any, value: Any) -> Term:
    match value:
        case None:
            return Term("none")
        case bool():
            return Term("yes" if value else "no")
        case int():
            return Term(value)
        case str():
            return Term(
                str(value),
                is_quoted=not terms.is_plain_word(value)
                or (value.casefold() == "none" and NoneType in options_of(hint)),
            )
        case tuple():
            inner = next(get_args(each)[0] for each in options_of(hint) if get_origin(each) is tuple)
            items = tuple(_term(inner, each) for each in value)
            return items[0] if len(items) == 1 and items[0].value is not None else Term(None, items)
    return _record_term(hint, value)


def _record_term(hint: Any, record: Any) -> Term:
    kind, parts = type(record), parts_of(type(record))
    values = [getattr(record, part.name) for part in parts]
    for family in options_of(hint):
        if _AS_A_LIST.get(family) is kind:
            return Term(None, tuple(_term(family, each) for each in values[0]))
        is_short = _AS_A_WORD.get(family) is kind and values[1:] == [part.default for part in parts[1:]]
        if (
            is_short
            and values[0] == values[0].casefold() != "none"
            and terms.is_plain_word(values[0])
            and not _stands_alone(values[0], family)
        ):
            return Term(str(values[0]))
    found: list[Term] = []
    for number, (part, value) in enumerate(zip(parts, values, strict=True)):
        if part.is_required or value != part.default:
            is_next = number == len(found) and not any(each.label for each in found)
            is_plain = is_next and (part.is_required or (number < 2 and not isinstance(value, bool)))
            term = _term(part.hint, value)
            if is_plain and part is parts[-1] and isinstance(value, tuple) and len(value) > 1:
                found += term.parts or ()
            else:
                found.append(term if is_plain else replace(term, label=part.name))
    return Term(name_of(kind), tuple(found) or None)
