"""The log. It is written from events each time that it is read, so it cannot disagree with the board."""

from collections.abc import Iterable
from typing import NamedTuple

from typing_extensions import TypedDict

from clixhall.board.squares import Square, square_name
from clixhall.editions import ruleset
from clixhall.engine.destroying import obstacle_name
from clixhall.engine.referee import BY_HAND
from clixhall.engine.rolls import ATTACK_ROLL
from clixhall.language import Message, say
from clixhall.language.messages import verbatim
from clixhall.model import events as e
from clixhall.model.state import FigureId, GameState, Phase, SideId, Zone
from clixhall.play.phrases import Phrases, counter_name, ending, listed, piece_title


class LogLine(TypedDict):
    text: str
    kind: str
    """`turn`, `action`, `move`, `attack`, `damage`, `heal`, `ko`, `hand`, `quiet`, `end` or `plain`."""
    side: int | None
    dice: list[int]
    details: list[str]
    path: list[str]
    """Where it happened: a square, a move's path, or from an attacker to its target."""
    ability: str
    """The id of the power or rule behind it, if the edition's reference has one."""
    flash: str
    """A word or number to show on the map for a moment."""


class _Told(NamedTuple):
    text: Message
    kind: str = "plain"
    figure: FigureId | None = None
    side: SideId | None = None
    dice: tuple[int, ...] = ()
    details: tuple[Message, ...] = ()
    path: tuple[Square, ...] = ()
    flash: Message | None = None
    ability: str = ""


def lines(state: GameState, happenings: Iterable[e.Happening], language: str = "en") -> list[LogLine]:
    """The lines for what happened from this state on. The state is not changed."""
    state = state.copy()
    words, found = Phrases(state, ruleset(state.setup.rules)), []
    for happening in happenings:
        tellings = (tell(words, happening.event, happening.cause) for tell in _TELLERS)
        if told := next(filter(None, tellings), None):
            found.append(_line(words, told, happening.cause, language))
        happening.event.apply(state)
    return found


def _line(words: Phrases, told: _Told, cause: e.Cause, language: str) -> LogLine:
    state, ability = words.state, told.ability or cause.ability
    figure = state.figures.get(told.figure) if told.figure else None
    path = told.path or ((figure.at,) if figure and figure.is_on_map else ())
    text, kind = told.text, told.kind
    if cause.player is not None:
        text = say("By hand, {side}: {what}", side=state.sides[cause.player].name, what=text)
        kind = "hand"
    return {
        "text": text.render(language),
        "kind": kind,
        "side": figure.force if figure else told.side,
        "dice": list(told.dice),
        "details": [detail.render(language) for detail in told.details],
        "path": [square_name(at) for at in path],
        "ability": ability if ability in words.rules.abilities else "",
        "flash": told.flash.render(language) if told.flash else "",
    }


def _of_game(words: Phrases, event: e.Event, cause: e.Cause) -> _Told | None:
    sides = words.state.sides
    match event:
        case e.MapChosen(game_map):
            return _Told(say("The map is {name}.", name=game_map.name))
        case e.OrderDecided(order):
            return _Told(say("First turn: {side}.", side=sides[order[0]].name))
        case e.TurnBegan(side, number):
            return _Told(
                say("Round {number}: {side}", number=number, side=sides[side].name), "turn", side=side
            )
        case e.Scored(side, points):
            return _Told(say("{points} points to {side}.", side=sides[side].name, points=points))
        case e.SideDefeated(side, True):
            return _Told(say("Conceded: {side}.", side=sides[side].name), "end")
        case e.SideDefeated(side):
            return _Told(say("Out of the game: {side}.", side=sides[side].name), "end")
        case e.GameEnded(winners, reason):
            names = listed(sides[side].name for side in winners or [-1])  # a big figure's side comes last
            return _Told(say("Victory for {side}.", side=names), "end", details=(ending(reason),))
        case e.CounterSet(who, name, count):
            what = counter_name(name)
            return _Told(say("{what} of {name}: {count}.", name=words.who(who), count=count, what=what))
        case e.Reminded(figure, ability):
            text = say(
                "{name}: apply {ability} by hand.", name=words.who(figure), ability=words.ability(ability)
            )
            return _Told(text, "hand", figure)
        case e.Faulted(ability):
            text = say("{ability} kept setting itself off, and was stopped.", ability=words.ability(ability))
            return _Told(text, "hand")
    return None


_RESULTS = {
    "hit": say("Hit"),
    "critical_hit": say("Critical hit"),
    "miss": say("Miss"),
    "critical_miss": say("Critical miss"),
    "evaded": say("Evaded"),
}


def _roll(words: Phrases, rolled: e.Rolled) -> Message:
    """An attack's outcome has a line for each target, so its roll tells none."""
    name, total, needs = words.who(rolled.roller), sum(rolled.faces), rolled.needs
    what = words.ability(rolled.kind)
    if rolled.kind == BY_HAND:
        return say("{name} rolls {total}.", name=name, total=total)
    if needs is None:
        return say("{name} rolls {total} for {what}.", name=name, total=total, what=what)
    if rolled.kind == ATTACK_ROLL:
        return say("{name} rolls {total} to attack, needing {needs}.", name=name, total=total, needs=needs)
    return say(
        "{name} rolls {total} for {what}, needing {needs}: {result}.",
        name=name,
        total=total,
        what=what,
        needs=needs,
        result=say("a success") if total >= needs else say("a failure"),
    )


def _of_action(words: Phrases, event: e.Event, cause: e.Cause) -> _Told | None:
    figures = words.state.figures
    match event:
        case e.ActionBegan(figure, action, _, False):
            text = say("{name}: {ability}", name=words.who(figure), ability=words.ability(action))
            return _Told(text, "action", figure, ability=action)
        case e.ActionBegan(figure, action) if action not in ("move", "close", "range"):
            return _Told(say("{name} uses {ability}.", name=words.who(figure), ability=words.ability(action)))
        case e.AbilityUsed(figure, ability, targets):
            name, used = words.who(figure), words.ability(ability)
            if not targets:
                return _Told(say("{name} uses {ability}.", name=name, ability=used), figure=figure)
            whom = listed(map(words.who, targets))
            text = say("{name} uses {ability} on {targets}.", name=name, ability=used, targets=whom)
            return _Told(text, figure=figure, path=(figures[figure].at, figures[targets[0]].at))
        case e.Rolled(roller, _, faces):
            return _Told(_roll(words, event), figure=FigureId(roller), dice=faces)
        case e.BreakAwayTried(figure, False):
            text = say("{name} fails to break away.", name=words.who(figure))
            return _Told(text, figure=figure, flash=say("Held"))
        case e.AttackJudged(attacker, target, _, attack, defense, result):
            return _Told(
                say("{result}: {name}.", result=_RESULTS[result], name=words.who(target)),
                "attack",
                attacker,
                details=(words.contest(attacker, attack, target, defense),),
                path=(figures[attacker].at, figures[target].at),
                flash=_RESULTS[result],
            )
    return None


def _of_place(words: Phrases, event: e.Event, cause: e.Cause) -> _Told | None:
    match event:
        case e.Moved(figure, path) if len(path) > 1:
            text = say("{name} moves to {square}.", name=words.who(figure), square=square_name(path[-1]))
            return _Told(text, "move", figure, path=path)
        case e.Placed(figure, at, how):
            name, where = words.who(figure), square_name(at)
            text = {
                "carried": say("{name} is carried to {square}.", name=name, square=where),
                "knocked_back": say("{name} is knocked back to {square}.", name=name, square=where),
            }.get(how) or say("{name} is placed in {square}.", name=name, square=where)
            return _Told(text, "move", figure, path=(words.state.figures[figure].at, at))
        case e.ZoneChanged(figure, Zone.KO):
            return _Told(say("{name} is KO'd.", name=words.who(figure)), "ko", figure, flash=say("KO"))
        case e.ZoneChanged(figure, zone) if words.state.phase is not Phase.SETUP or zone is not Zone.MAP:
            name = words.who(figure)
            text = {
                Zone.MAP: say("{name} enters the map.", name=name),
                Zone.SIDELINE: say("{name} goes to the sideline.", name=name),
                Zone.REMOVED: say("{name} is removed from the game.", name=name),
            }.get(zone) or say("{name} leaves the map.", name=name)
            return _Told(text, figure=figure)
        case e.FigureAdded(added) if words.state.phase is not Phase.SETUP:
            return _Told(say("{name} joins the game.", name=added.name))
    return None


def _of_damage(words: Phrases, event: e.Damaged, cause: e.Cause) -> _Told:
    name, details = words.who(event.figure), []
    if event.reducer or event.dealt != event.taken:
        by = words.ability(event.reducer) if event.reducer else say("its dial")
        details.append(say("{dealt} dealt, reduced by {reducer}", dealt=event.dealt, reducer=by))
    if event.kind != "normal":
        details.append(damage_kind(event.kind))
    if cause.ability not in ("", "close", "range") and cause.player is None:
        details.append(words.source(cause))
    text = say("{name} takes {taken} damage.", name=name, taken=event.taken)
    flash = verbatim(f"−{event.taken}" if event.taken else "0")
    told = _Told(text, "damage", event.figure, flash=flash, ability=event.reducer)
    return told._replace(details=(listed(details),)) if details else told


def damage_kind(kind: str) -> Message:
    return {
        "penetrating": say("penetrating"),
        "unavoidable": say("unavoidable"),
        "pushing": say("pushing"),
        "knock_back": say("knock back"),
    }.get(kind) or verbatim(kind)


def _of_figure(words: Phrases, event: e.Event, cause: e.Cause) -> _Told | None:
    match event:
        case e.Damaged():
            return _of_damage(words, event, cause)
        case e.Healed(figure, clicks):
            text = say("{name} heals {clicks}.", name=words.who(figure), clicks=clicks)
            return _Told(text, "heal", figure, flash=verbatim(f"+{clicks}"))
        case e.DialTurned(figure, click):
            return _Told(
                say("{name} turns to click {click}.", name=words.who(figure), click=click), figure=figure
            )
        case e.CardChanged(figure, card):
            return _Told(
                say("{name} becomes {other}.", name=words.who(figure), other=card.name), figure=figure
            )
        case e.TokensChanged(figure, _, _, True):
            return _Told(say("{name} clears.", name=words.who(figure)), "quiet", figure)
        case e.TokensChanged(figure, tokens) if cause.ability:
            text = say("{name}'s action tokens: {tokens}.", name=words.who(figure), tokens=tokens)
            return _Told(text, figure=figure, details=(words.source(cause, figure),))
        case e.ForceChanged(figure, side):
            text = say(
                "{name} now fights for {side}.", name=words.who(figure), side=words.state.sides[side].name
            )
            return _Told(text, figure=figure)
        case e.EffectBegan(lasting) if words.state.phase is not Phase.SETUP:
            text = say("{name}: {ability}", name=words.who(lasting.target), ability=words.lasting(lasting))
            return _Told(text, figure=lasting.target)
        case e.EffectEnded(number) if cause.player is not None:
            ended = words.state.lasting[number]
            text = say("{name} loses this: {what}.", name=words.who(ended.target), what=words.lasting(ended))
            return _Told(text, figure=ended.target)
    return None


def _of_piece(words: Phrases, event: e.Event, cause: e.Cause) -> _Told | None:
    pieces = words.state.pieces
    match event:
        case e.PieceAdded(piece) if piece.at is not None:
            text = say("Placed in {square}: {piece}.", square=square_name(piece.at), piece=piece_title(piece))
            return _Told(text, "quiet", path=(piece.at,))
        case e.PieceMoved(moved, _, holder, equipped) if holder:
            name, what = words.who(holder), piece_title(pieces[moved])
            if equipped:
                return _Told(say("{name} equips {piece}.", name=name, piece=what), figure=holder)
            return _Told(say("{name} picks up {piece}.", name=name, piece=what), figure=holder)
        case e.PieceMoved(moved, at) if at is not None:
            text = say(
                "Placed in {square}: {piece}.", square=square_name(at), piece=piece_title(pieces[moved])
            )
            return _Told(text, path=(at,))
        case e.PieceRemoved(removed) if cause.rule != "duration":
            return _Told(say("Removed: {piece}.", piece=piece_title(pieces[removed])), "quiet")
        case e.TerrainDestroyed(obstacle):
            return _Told(say("The blocking terrain at {where} is destroyed.", where=obstacle_name(obstacle)))
    return None


_TELLERS = (_of_game, _of_action, _of_place, _of_figure, _of_piece)
