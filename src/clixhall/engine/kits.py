"""What each figure possesses: from its card and click, its equipment, and the effects lasting on it."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from clixhall.board.squares import Square
from clixhall.engine.abilities import Kit, KitBuilder, TextReader, text_ability
from clixhall.engine.nodes import Condition, Context, Effect, Selector
from clixhall.model.cards import Card, CardText
from clixhall.model.powers import special
from clixhall.model.state import Figure, Lasting, Piece, Zone

if TYPE_CHECKING:
    from clixhall.engine.game import Game
    from clixhall.engine.ruleset import Ruleset

_MOST_KEPT = 3000
_kept: dict[tuple[Any, ...], tuple[object, Kit]] = {}
"""Kits by the identity of the card or effect that they unfold, which each value keeps alive."""


def _keep(key: tuple[Any, ...], subject: object, kit: Kit) -> Kit:
    if len(_kept) >= _MOST_KEPT:
        _kept.clear()
    _kept[key] = subject, kit
    return kit


def showing_texts(figure: Figure) -> list[CardText]:
    """The card's texts that apply on this click."""
    return [
        text
        for index, text in enumerate(figure.card.texts)
        if (special(text.type) in figure.shows.powers or not text.is_special_power)
        and (text.type != "costed_trait" or index in figure.paid_texts)
    ]


def printed_kit(figure: Figure, rules: "Ruleset", read: TextReader) -> Kit:
    card, on_map = figure.card, figure.zone is Zone.MAP
    key = (id(card), rules, read, figure.shows.powers, on_map, figure.paid_texts)
    if found := _kept.get(key):
        return found[1]
    builder = KitBuilder(rules.ability, on_map=on_map)
    for ability_id in (*rules.inherent, *figure.shows.powers, *card.innate, *card.teams):
        if ability := rules.ability(ability_id):
            builder.add_ability(ability)
    for text in showing_texts(figure):
        builder.add_ability(text_ability(card, text, read))
    return _keep(key, card, builder.kit)


class _FeatIsUsable(Condition):
    """A feat works for its owner only, and only while the powers that it requires can be used."""

    choices: tuple[tuple[str, ...], ...]

    def holds(self, game: "Game", ctx: Context) -> bool:
        me = game.figure(ctx.me)
        is_met = any(all(game.can_use(me.id, power) for power in choice) for choice in self.choices or ((),))
        return is_met and me.force == me.owner


def rules_the_map(card: Card) -> bool:
    """Its text is a rule of the game, which no figure possesses (2010 rulebook, Battlefield Conditions)."""
    return card.type in ("battlefield_condition", "event_dial")


def carried_kit(card: Card, rules: "Ruleset", read: TextReader, copy: str = "") -> Kit:
    """What equipment, a feat or another card gives. Copies that are named apart each take effect."""
    if found := _kept.get(key := (id(card), rules, read, copy)):
        return found[1]
    builder = KitBuilder(rules.ability, copy=copy)
    gates = (_FeatIsUsable(card.required_powers),) if card.type == "feat" else ()
    for ability_id in (*card.teams, *card.keyphrases):
        if ability := rules.ability(ability_id):
            builder.add_ability(ability, gates)
    for text in card.effect_texts:
        ability = text_ability(card, text, read)
        builder.add_ability(replace(ability, kind="rule") if rules_the_map(card) else ability, gates)
    return _keep(key, card, builder.kit)


def lasting_kit(lasting: Lasting, rules: "Ruleset") -> Kit:
    if found := _kept.get(key := (id(lasting), rules)):
        return found[1]
    origin = Context(
        lasting.target,
        lasting.source,
        (lasting.ability,),
        figures=dict(lasting.figures),
        numbers=dict(lasting.numbers),
        words=dict(lasting.words),
    )
    builder = KitBuilder(rules.ability, origin=origin)
    if isinstance(lasting.effect, Effect):
        builder.add_effects((lasting.effect,), f"lasting:{lasting.id}")
    return _keep(key, lasting, builder.kit)


class _Occupying(Selector):
    at: Square

    def matches(self, game: "Game", ctx: Context, figure: Figure) -> bool:
        return bool(figure.mask >> self.at & 1)


def marker_kit(piece: Piece, rules: "Ruleset") -> Kit:
    """What a marker does to those on it. Several from one maker and ability count once."""
    if found := _kept.get(key := (id(piece), rules)):
        return found[1]
    builder = KitBuilder(rules.ability)
    if isinstance(piece.effect, Effect) and piece.at is not None and piece.maker is not None:
        builder = KitBuilder(rules.ability, origin=Context(piece.maker, piece.maker, (piece.ability,)))
        builder.add_effects((piece.effect,), f"marker:{piece.ability}", (_Occupying(piece.at),))
    return _keep(key, piece, builder.kit)


def passing_kit(effects: tuple[Effect, ...], ctx: Context, rules: "Ruleset") -> Kit:
    """What a figure has only while an action or a step of one is under way."""
    if ctx.figures or ctx.numbers or ctx.words:
        return _unfold_passing(effects, ctx, rules)
    if found := _kept.get(key := (*map(id, effects), ctx.source, ctx.chain, rules)):
        return found[1]
    return _keep(key, effects, _unfold_passing(effects, Context(ctx.source, ctx.source, ctx.chain), rules))


def _unfold_passing(effects: tuple[Effect, ...], origin: Context, rules: "Ruleset") -> Kit:
    builder = KitBuilder(rules.ability, origin=origin)
    builder.add_effects(effects, f"during:{origin.ability}")
    return builder.kit
