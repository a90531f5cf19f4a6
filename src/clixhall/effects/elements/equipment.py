"""Equipment and relics: putting them on and taking them off (2026 rules 25.2).

A figure wears one at a time. The engine gives it the card's text, and drops or scores the piece at a KO.
"""

from clixhall.effects.elements.companions import Wanted, companions_of, is_equipment
from clixhall.effects.english import english
from clixhall.effects.selectors import ME
from clixhall.engine.abilities import Ability
from clixhall.engine.asking import choose_option
from clixhall.engine.decisions import Option
from clixhall.engine.durations import next_piece_id, settle
from clixhall.engine.game import Game
from clixhall.engine.hooks import Action, While
from clixhall.engine.nodes import Condition, Context, Selector, Verb
from clixhall.engine.objects import destroy_piece, let_fall
from clixhall.engine.rolls import throw
from clixhall.engine.setting_up import piece_kind
from clixhall.engine.terms import Cost
from clixhall.language import Message, say
from clixhall.language.messages import verbatim
from clixhall.model.cards import Card
from clixhall.model.events import Counted, PieceAdded, PieceMoved, PieceRemoved
from clixhall.model.state import Figure, Piece

UNEQUIPPABLE = "may:not_be_equipped"


def worn_by(game: Game, figure: Figure, wanted: Wanted | None = None) -> list[Piece]:
    return [
        piece
        for piece in game.state.pieces.values()
        if piece.holder == figure.id and piece.equipped and piece.card and is_equipment(piece.card)
        if wanted is None or wanted.fits(piece.card)
    ]


def can_wear(game: Game, figure: Figure) -> bool:
    card = figure.card
    is_standard = (
        card.type == "character" and card.base == (1, 1) and not {"vehicle", "team"} & set(card.symbols)
    )
    return is_standard and not game.can_use(figure.id, UNEQUIPPABLE)


def unequip(game: Game, figure: Figure) -> None:
    for piece in worn_by(game, figure):
        if piece.card and "unequip_ko" in piece.card.keyphrases:
            destroy_piece(game, piece)
        else:
            let_fall(game, piece, figure.at)
    settle(game)


def _within_reach(game: Game, figure: Figure) -> list[Piece]:
    """What it holds or stands on, and may put on. It gets one try a game at each relic."""
    sides = game.state.sides

    def is_allowed(piece: Piece, card: Card) -> bool:
        is_own = piece.owner is None or sides[piece.owner].team == sides[figure.force].team
        has_tried = game.state.tally(figure.id, f"tried:{piece.id}").total
        return is_equipment(card) and not has_tried and (is_own or "equip_friendly" not in card.keyphrases)

    return [
        piece
        for piece in game.state.pieces.values()
        if piece.card and not piece.equipped
        if piece.holder == figure.id or (piece.at is not None and figure.mask >> piece.at & 1)
        if is_allowed(piece, piece.card)
    ]


class AtEquipment(Condition):
    """`me` holds or stands on something that it could put on."""

    def holds(self, game: Game, ctx: Context) -> bool:
        me = game.figure(ctx.me)
        return bool(_within_reach(game, me)) and can_wear(game, me)


class PutOn(Verb):
    """`me` equips what it holds or stands on. A relic takes a roll that cannot be rerolled."""

    async def run(self, game: Game, ctx: Context) -> None:
        me = game.figure(ctx.me)
        cards = {piece.id: piece.card for piece in _within_reach(game, me) if piece.card}
        options = [Option(key, verbatim(card.name), me.id) for key, card in cards.items()]
        key = await choose_option(game, ctx, "option", say("Choose what to equip."), options)
        for piece, card in cards.items():
            if piece == key and await self._is_worthy(game, me, piece, card):
                unequip(game, me)
                game.emit(PieceMoved(piece, holder=me.id, equipped=True))

    async def _is_worthy(self, game: Game, me: Figure, piece: str, card: Card) -> bool:
        if (least := card.detail("relic_roll_min")) not in tuple("23456"):
            return True
        game.emit(Counted(me.id, f"tried:{piece}"))
        return (await throw(game, me.id, EQUIP.id, (6,), needs=int(least)))[0] >= int(least)


EQUIP = Ability(
    "equip",
    say("Equip"),
    say("POWER: put on the equipment that it holds or stands on. A relic takes a roll, once a game."),
    (While(AtEquipment(), (Action(Cost.POWER, PutOn()),)),),
    "rule",
)


class Equip(Verb):
    """`me` is equipped with a card from outside the game, at no cost. What it wore is unequipped."""

    cards: tuple[Wanted, ...]
    only_if_bare: bool = False
    """Nothing happens if it is equipped already, as when the force was built that way."""

    def _open(self, game: Game, ctx: Context) -> dict[str, Card]:
        me, companions = game.figure(ctx.me), companions_of(game, ctx)
        if not me.is_on_map or game.can_use(me.id, UNEQUIPPABLE) or (self.only_if_bare and worn_by(game, me)):
            return {}
        cards = (card for wanted in self.cards for card in wanted.among(companions) if not card.is_figure)
        return {card.id: card for card in cards}

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return None if self._open(game, ctx) else say("There is nothing to equip.")

    async def run(self, game: Game, ctx: Context) -> None:
        await _equip_one(game, ctx, self._open(game, ctx))


async def _equip_one(game: Game, ctx: Context, cards: dict[str, Card]) -> None:
    options = [Option(key, verbatim(card.name), ctx.me) for key, card in cards.items()]
    if key := await choose_option(game, ctx, "option", say("Choose what to equip."), options):
        me = game.figure(ctx.me)
        unequip(game, me)
        game.emit(
            PieceAdded(
                Piece(next_piece_id(game), piece_kind(cards[key]), None, me.id, True, me.force, cards[key])
            )
        )


class Exchange(Verb):
    """What `me` wears of some family leaves the game unscored, and it is equipped with another of them."""

    cards: Wanted

    def _open(self, game: Game, ctx: Context) -> dict[str, Card]:
        worn = [piece.card.id for piece in worn_by(game, game.figure(ctx.me), self.cards) if piece.card]
        others = (card for card in self.cards.among(companions_of(game, ctx)) if card.id not in worn)
        return {card.id: card for card in others if worn}

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return None if self._open(game, ctx) else say("There is no equipment to exchange.")

    async def run(self, game: Game, ctx: Context) -> None:
        if cards := self._open(game, ctx):
            await Discard(self.cards).run(game, ctx)
            await _equip_one(game, ctx, cards)


class Discard(Verb):
    """What figures wear, or what fits a description, leaves the game and is not scored."""

    cards: Wanted | None = None
    who: Selector = ME

    async def run(self, game: Game, ctx: Context) -> None:
        for figure in self.who.select(game, ctx):
            for piece in worn_by(game, figure, self.cards):
                game.emit(PieceRemoved(piece.id))
        settle(game)


class Unequip(Verb):
    """Figures take off what they wear, which drops or is KO'd as its card says."""

    who: Selector

    async def run(self, game: Game, ctx: Context) -> None:
        for figure in self.who.select(game, ctx):
            unequip(game, figure)


class Wears(Selector):
    """Equipped with such a card."""

    card: Wanted

    def english(self) -> str:
        return f"is equipped with {english(self.card)}"

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return bool(worn_by(game, figure, self.card))
