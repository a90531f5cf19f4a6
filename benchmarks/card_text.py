"""Measure the card-text compiler on the imported cards.

python benchmarks/card_text.py held-out        coverage and speed on the sets that were put aside
python benchmarks/card_text.py audit SEED [1]  200 of their automatic texts (with 1: of the other sets)
python benchmarks/card_text.py audit SEED 0 N  the 200 that follow the first N
python benchmarks/card_text.py soak [PART OF]  every character in a game between random players
"""

import sys
import time
import traceback
from pathlib import Path
from random import Random

from clixhall.ai import make_bot, play_out
from clixhall.board.squares import STRIDE, Square
from clixhall.cardtext import Status, read
from clixhall.cardtext.coverage import Tally, verdicts
from clixhall.effects.trees import find
from clixhall.engine.abilities import text_id
from clixhall.engine.hooks import Action, Grant, When
from clixhall.library.library import open_library
from clixhall.model.events import Faulted
from clixhall.model.forces import Force, Setup
from clixhall.model.maps import open_field
from clixhall.model.state import Figure, Zone
from clixhall.play.dice import seeded
from clixhall.play.match import Match
from clixhall.play.positions import Position

HELD_OUT = (Path(__file__).parent / "held_out_sets.txt").read_text().splitlines()[-1].split()
PER_GAME, ROUNDS, SIDE = 12, 3, 16


def held_out(cards):
    tally, seconds = Tally(), []
    read(cards[0], cards[0].texts[0])  # loads the grammar
    for card in (card for card in cards if card.set_id in HELD_OUT):
        start = time.process_time()
        tally.add(card, verdicts(card, {}))
        seconds.append(time.process_time() - start)
    print(tally, f"\ntexts {tally.texts_automated / tally.texts:.1%}", end=", ")
    print(f"characters {tally.characters_automated / tally.characters:.1%}", end=", ")
    print(f"95th percentile {1000 * sorted(seconds)[len(seconds) * 95 // 100]:.0f} ms a unit")


def audit(cards, seed, other_sets=0, skip=0):
    """Each text beside its reading. Bare lists of abilities are left out, and so are repeats."""
    texts = [(card, text) for card in cards if (card.set_id in HELD_OUT) != other_sets for text in card.texts]
    Random(seed).shuffle(texts)
    seen = set()
    for card, text in texts:
        compiled, words = read(card, text), text.text.replace(card.name, "X")
        is_bare = all(isinstance(each, Grant) and each == Grant(each.ability) for each in compiled.effects)
        if compiled.status is Status.AUTOMATIC and not is_bare and words not in seen:
            seen.add(words)
            if len(seen) > skip:
                print(f"{card.id} {words}\n  = {compiled.reading}")
        if len(seen) == skip + 200:
            return


def crowd(cards, random):
    """Two sides mixed close together, each figure on a random click."""
    taken = 0
    for number, card in enumerate(cards):
        spread = 6
        while True:
            x, y = (random.randrange(min(int(spread), SIDE - size + 1)) for size in card.base)
            at, spread = Square(y * STRIDE + x), spread + 0.2
            if not card.base.at(at) & taken:
                break
        taken |= card.base.at(at)
        line = card.lines[0]
        click = random.randint(line.click, card.dials[line.dial].last_from(line.click))
        yield Figure(
            f"f{number}",
            card,
            number % 2,
            number % 2,
            line.points,
            Zone.MAP,
            at,
            line.dial,
            click,
            line.click,
        )


def soak(cards, part=0, parts=1):
    playable = [card for card in cards if card.is_figure and card.lines]
    Random(0).shuffle(playable)
    played, errors, acted, could = 0, 0, set(), {}
    for first in range(part * PER_GAME, len(playable), parts * PER_GAME):
        batch = playable[first : first + PER_GAME]
        position = Position(tuple(crowd(batch, Random(first))))
        setup = Setup(
            (Force("A", ()), Force("B", ())), map=open_field(SIDE, SIDE), actions=6, scenario=position
        )
        played += len(batch)
        try:
            match = play_out(Match(setup, seeded(first)), [make_bot("random", first)] * 2, most_rounds=ROUNDS)
        except Exception:
            errors += 1
            print([card.id for card in batch], traceback.format_exc(limit=-3), flush=True)
            continue
        for happening in (each for entry in match.line for each in entry.happenings):
            acted.add(happening.cause.ability)
            if isinstance(happening.event, Faulted):
                errors += 1
                print("loop", [card.id for card in batch], flush=True)
        for card in batch:
            for text in card.texts:
                compiled = read(card, text)
                if compiled.status is Status.AUTOMATIC and (
                    find(compiled.effects, When) or find(compiled.effects, Action)
                ):
                    could[text_id(text)] = card.id
        if played % (40 * PER_GAME) == 0:
            print(f"{played} characters, {errors} faults", file=sys.stderr, flush=True)
    idle = sorted(unit for text, unit in could.items() if text not in acted)
    print(
        f"{played} characters, {errors} faults; {len(idle)} of {len(could)}"
        f" texts with a trigger or action never acted:"
    )
    print(*idle)


if __name__ == "__main__":
    with open_library() as library:
        characters = [card for card in library.imported_cards() if card.type == "character"]
    {"held-out": held_out, "audit": audit, "soak": soak}[sys.argv[1]](characters, *map(int, sys.argv[2:]))
