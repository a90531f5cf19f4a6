"""Give each automatic text games of its own, among invented figures that fit what it asks about.

python benchmarks/idle_texts.py [STEP | UNIT...]   every text outside the held-out sets, each STEP-th, or some

A text has acted once each of its triggers and actions has been used. Those that have not, after several
games, are listed with what was idle.
"""

import sys
import traceback
from dataclasses import replace
from random import Random

from card_text import HELD_OUT

from clixhall.ai.random_play import RandomBot
from clixhall.board.squares import STRIDE, Square
from clixhall.cardtext import Status, read
from clixhall.editions.y2021 import RULES
from clixhall.effects.counters import RemoveNamedToken
from clixhall.effects.elements.building import NamedAmong
from clixhall.effects.elements.sideline import Replace
from clixhall.effects.measures import NAMED_TOKEN, Has, Measure
from clixhall.effects.qualities import Called, IsKind, OnTheme, Possesses
from clixhall.effects.selectors import CanUse, HasKeyword, IsBystander
from clixhall.effects.trees import find, walk
from clixhall.engine import actions, windows
from clixhall.engine.abilities import KitBuilder, text_ability
from clixhall.engine.decisions import Act
from clixhall.engine.hooks import Action, When
from clixhall.engine.terms import Moment
from clixhall.library.library import open_library
from clixhall.model.cards import Card, Click, Dial, StartingLine
from clixhall.model.events import AreaChosen, CounterSet, Faulted
from clixhall.model.forces import Force, Setup
from clixhall.model.maps import open_field
from clixhall.model.powers import STANDARD_POWERS, TEAM_ABILITIES, special
from clixhall.model.state import Figure, Piece, Zone
from clixhall.play.dice import seeded
from clixhall.play.match import Match
from clixhall.play.positions import Position

GAMES, ROUNDS, SIDE, EXTRAS = 16, 6, 10, 5
TERRAIN = ("hindering", "water", "blocking", "light", "heavy")
COMMON = ("regeneration", "sidestep", "flight", "support", "probability_control", "outwit")
used = set()


class Rehearsal(Position):
    """The game begins, so that what texts do then is done."""

    theme: str = ""

    async def set_up(self, game):
        await super().set_up(game)
        game.state.sides = (replace(game.state.sides[0], theme=self.theme), game.state.sides[1])
        await windows.announce(game, Moment.GAME_BEGINS, *(each.id for each in game.on_map()))
        await actions.finish(game)


class Eager(RandomBot):
    """Plays at random, but for the star's own actions and for attacks, which it prefers."""

    def _action(self, decision):
        found = [(each.id, offer) for each in decision.actors() for offer in decision.offers(each.id)]

        def keenness(choice):
            figure, offer = choice
            weight = (3 if figure == "star" else 1) * (1 if offer.name == "move" else 3)
            return self._random.random() ** (1 / weight / (9 if offer.name.startswith("text:") else 1))

        for figure, offer in sorted(found, key=keenness, reverse=True):
            if self._random.random() > 0.08 and not decision.why_not(offer):
                return Act(figure, offer.key)
        return decision.default


def watch():
    use, perform = windows._use, actions.perform

    def using(game, listener):
        used.add(listener.ctx.key)
        return use(game, listener)

    def performing(game, offer, nested):
        used.add(offer.ctx.key)
        return perform(game, offer, nested=nested)

    windows._use, actions.perform = using, performing


def parts(card, text):
    """A text's own triggers and actions, by their keys, each with the point that it is asked for by."""
    builder = KitBuilder(RULES.ability)
    builder.add_ability(text_ability(card, text, lambda *_: (read(card, text).effects, ())))
    tables = (*builder.kit.near.values(), *builder.kit.far.values())
    return {
        each.key: each.hook.point
        for entries in tables
        for each in entries
        if len(each.chain) == 1 and isinstance(each.hook, When | Action)
    }


def extra(card, effects, number, random):
    """A figure with some of the names, keywords and abilities that the text mentions."""
    names = [each.name for each in find(effects, Called)]
    names += [name for each in find(effects, NamedAmong) for name in each.names]
    keywords = {each.keyword for each in find(effects, HasKeyword)} | set(card.keywords)
    abilities = [each.ability for each in walk(effects) if isinstance(each, CanUse | Possesses)]
    abilities += [part for part in walk(effects) if part in STANDARD_POWERS]
    abilities += random.sample(COMMON, 2)
    abilities = tuple(dict.fromkeys(each for each in abilities if random.random() < 0.7))
    clicks = tuple(
        Click(n, 6, random.randint(9, 12), random.randint(14, 18), random.randint(1, 4), abilities)
        for n in range(1, random.choice((3, 5, 9)))
    )
    points = random.choice((10, 50, 100, 400))
    return Card(
        f"extra{number}",
        names[number // 2 % len(names)] if names else f"Extra {number}",
        keywords=tuple(sorted(each for each in keywords if random.random() < 0.8)),
        teams=tuple(each for each in abilities if each in TEAM_ABILITIES),
        range=random.choice((0, 5)),
        type="bystander" if find(effects, IsBystander) and random.random() < 0.5 else "character",
        properties=tuple(each.kind for each in find(effects, IsKind)),
        dials=(Dial(clicks),),
        lines=(StartingLine(points),),
        point_values=(points,),
    )


def rehearse(card, text, effects, seed, awaited):
    random, line = Random(seed), card.lines[-1 if seed % 3 == 2 else 0]
    showing = [
        (number, click.number)
        for number, dial in enumerate(card.dials)
        for click in dial.clicks
        if not text.is_special_power or special(text.type) in click.powers
    ]
    dial, click = random.choice(showing[-1 * (seed % 5 == 4) :] or [(line.dial, line.click)])
    click -= (
        seed % 2
        and click - 1 in card.dials[dial].by_number
        and any(each.moment is Moment.CLICK_REVEALED for each in find(effects, When))
    )
    paid = tuple(range(len(card.texts)))
    star = Figure(
        "star",
        card,
        0,
        0,
        line.points,
        Zone.MAP,
        Square(STRIDE + 1),
        dial,
        click,
        line.click,
        paid_texts=paid,
    )
    room = (3, 7)[seed // 2 % 2]
    near = [Square(y * STRIDE + x) for y in range(card.base[1] + room) for x in range(card.base[0] + room)]
    free = [at for at in near if not star.mask >> at & 1 and max(divmod(at, STRIDE)) < SIDE]
    random.shuffle(free)
    figures = [star]
    for number in range(EXTRAS + seed % 2 * 4 * (room == 3)):
        its, side = extra(card, effects, number, random), 1 - number % 2
        tokens = random.choice((0, 0, 1, 2))
        figures.append(
            Figure(f"f{number}", its, side, side, its.point_values[0], Zone.MAP, free.pop(), tokens=tokens)
        )
    if find(effects, Replace):
        figures.append(replace(star, id="double", points=0, zone=Zone.SIDELINE))
    pieces = [Piece(kind, kind, at) for kind, at in zip(TERRAIN, free, strict=False)]
    pieces += [Piece("under", random.choice(("hindering", "water", "debris")), star.at)] * (seed % 3 == 1)
    tokens = {each.name for each in find(effects, RemoveNamedToken)} | {
        each.what.removeprefix(NAMED_TOKEN)
        for each in walk(effects)
        if isinstance(each, Has | Measure) and each.what.startswith(NAMED_TOKEN)
    }
    count = random.choice((1, 3, 6))
    events = [CounterSet("star", name, count, count) for name in sorted(tokens) if seed % 4 != 3]
    events += [AreaChosen(side, (Square((side + seed) % 2 * 7),)) for side in range(2)]
    theme = next((each.keyword or "Any" for each in find(effects, OnTheme) if seed % 4 != 3), "")
    scenario = Rehearsal(tuple(figures), tuple(pieces), further=tuple(events), theme=theme)
    setup = Setup((Force("A", ()), Force("B", ())), map=open_field(SIDE, SIDE), actions=3, scenario=scenario)
    match, bot = Match(setup, seeded(seed)), Eager(random)
    while match.decision and match.state.round <= ROUNDS and not used >= awaited.keys():
        match.answer(bot.choose(match))
    if any(isinstance(each.event, Faulted) for entry in match.line for each in entry.happenings):
        raise RuntimeError("an endless loop")


def main(cards):
    watch()
    seen, idle, faults = set(), 0, 0
    for card, text in [(each, text) for each in cards for text in each.texts]:
        words = text.text.replace(card.name, "X")
        if words in seen or read(card, text).status is not Status.AUTOMATIC:
            continue
        if not (left := parts(card, text)):
            continue
        seen.add(words)
        used.clear()
        for seed in range(GAMES):
            if not left:
                break
            try:
                rehearse(card, text, read(card, text).effects, seed, left)
            except Exception:
                faults += 1
                print(card.id, "seed", seed, traceback.format_exc(limit=-3))
            left = {part: point for part, point in left.items() if part not in used}
        if left:
            idle += 1
            print(f"{card.id}/{card.texts.index(text)}", *sorted(set(left.values())), flush=True)
    print(f"{len(seen)} texts with a trigger or action, {idle} with one that never acted, {faults} faults")


if __name__ == "__main__":
    with open_library() as library:
        imported = [card for card in library.imported_cards() if card.type == "character" and card.lines]
    wanted = sys.argv[1:] or ["1"]
    if wanted[0].isdecimal():
        main([card for card in imported if card.set_id not in HELD_OUT][:: int(wanted[0])])
    else:
        main([card for card in imported if card.id in wanted])
