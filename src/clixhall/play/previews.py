"""A drafted action, tried out on a copy of the game with assumed dice. It changes nothing and spends none.

A draft is the answers to an action's stages, as far as its first roll that is not a break away. What
comes after that depends on the dice, and is asked in the game itself.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from typing_extensions import TypedDict

from clixhall.board.squares import distance, square_name
from clixhall.engine.actions import ChooseAction
from clixhall.engine.attacking import total_needed
from clixhall.engine.decisions import (
    Act,
    Answer,
    ChooseFigures,
    ChooseOption,
    ChooseSquares,
    Decision,
    EndTurn,
    Faces,
    Figures,
    Option,
    Pass,
    Pick,
    Roll,
    Route,
)
from clixhall.engine.frames import Attack
from clixhall.engine.rolls import ATTACK_ROLL, BREAK_AWAY_ROLL
from clixhall.engine.routes import ChooseRoute
from clixhall.engine.targeting import shot_line
from clixhall.engine.terms import AttackKind
from clixhall.language import Message, say
from clixhall.model import events as e
from clixhall.model.codec import encode
from clixhall.model.state import FigureId, Phase, Zone
from clixhall.play.match import GAME_OVER, Match, Responder
from clixhall.play.overlays import SightView, attacking_squares, line_view
from clixhall.play.phrases import Phrases, listed
from clixhall.play.plans import Follower, Plan, RefusedError, openings
from clixhall.play.prompts import PromptView, follow_ups, names_of, prompt_view
from clixhall.play.rehearsals import Rehearsal, opening_of
from clixhall.play.sums import sum_of

_MOST_DECISIONS = 200


class Ghost(TypedDict):
    figure: str
    path: list[str]
    placed: bool


class GhostPiece(TypedDict):
    kind: str
    at: str


class Preview(TypedDict):
    steps: list[dict[str, Any]]
    """The draft, with the answers that its aim implies."""
    stages: list[PromptView]
    """The question that each step answers, and then the first that is still open."""
    refusal: str
    title: str
    sum: list[str]
    ghosts: list[Ghost]
    pieces: list[GhostPiece]
    lines: list[SightView]
    targets: list[str]
    area: list[str]
    works_from: list[str]
    """Where its move can end, to attack the figure aimed at."""
    liftable: list[str]
    is_certain: bool
    """It runs to its end with no dice and no opposing choice, so it can be taken back."""
    commit: dict[str, Any]
    """The body that plays it, with open stages skipped or left to their suggestion."""


class _Trial:
    def __init__(self, match: Match, steps: Sequence[Answer], aim: FigureId | None, language: str) -> None:
        assert match.decision is not None
        self.fork, self.seat = match.fork(None), match.decision.seat
        self.fork.is_stepwise = True
        self.game, self.steps, self.aim, self.language = self.fork.game, list(steps), aim, language
        self.script: list[tuple[str, Answer]] = []
        self.is_sealed = False
        """Dice have been assumed, so later answers are no part of the draft."""
        self.follower: Responder | None = None
        self.is_whole = False
        """It ran as far as the dice, or to its end."""
        self.attack: tuple[Attack, int | None] | None = None
        self.rerolls: list[Option] = []
        self.view: Preview = {
            "steps": [], "stages": [], "refusal": "", "title": "", "sum": [], "ghosts": [], "pieces": [],
            "lines": [], "targets": [], "area": [], "works_from": [], "liftable": [],
            "is_certain": True,
            "commit": {},
        }  # fmt: skip

    def run(self) -> None:
        """Go as far as the answers do: to the end of the action, or to a second attack."""
        for _ in range(_MOST_DECISIONS):
            decision = self.fork.decision
            if decision is None or (self.script and decision.purpose == "action"):
                break
            if self.attack and isinstance(decision, Roll) and decision.purpose == ATTACK_ROLL:
                break
            if (answer := self._answer_to(decision)) is None:
                return
            if isinstance(answer, EndTurn):
                break
            if isinstance(answer, Figures) and not self.is_sealed:
                self.view["targets"] += answer.figures
            stands_alone = self.game.state.phase is not Phase.ACTION
            self.fork.answer(answer)
            if stands_alone:
                break
        self.is_whole = True

    def _answer_to(self, decision: Decision) -> Answer | None:
        if isinstance(decision, Roll) or decision.seat != self.seat:
            self.view["is_certain"] = False
        if isinstance(decision, Roll):
            return self._assume(decision)
        if self.is_sealed or decision.seat != self.seat or (decision.purpose == "use" and self.script):
            if isinstance(decision, ChooseOption) and self.game.roll and self.game.roll.kind == ATTACK_ROLL:
                self.rerolls += decision.options
            return decision.default
        answer = decision.default if decision.is_forced and self.script else self._stage(decision)
        if answer is not None:
            self.script.append((decision.purpose, answer))
        return answer

    def _stage(self, decision: Decision) -> Answer | None:
        stages = self.view["stages"]
        if len(stages) <= len(self.steps):
            stages.append(prompt_view(self.game, decision, self.language))
            if len(stages) > len(self.steps) and (implied := self._implied(decision)):
                self.steps.append(implied)
            if len(stages) <= len(self.steps):
                return self._checked(decision, self.steps[len(stages) - 1])
        is_suggested = isinstance(decision, ChooseSquares) and decision.suggested is not None
        return decision.default if self.script and (decision.optional or is_suggested) else None

    def _checked(self, decision: Decision, answer: Answer) -> Answer | None:
        if refusal := decision.refusal(answer):
            self.view["refusal"] = refusal.render(self.language)
            return None
        if isinstance(decision, ChooseRoute) and isinstance(answer, Route):
            options = decision.options
            near = (at for at in options.liftable if distance(at, options.figure.at) <= options.steps + 2)
            lifts = (at for at in near if options.refusal(replace(answer, pick_up=at)) is None)
            self.view["liftable"] = [square_name(at) for at in lifts]
        return answer

    def _implied(self, decision: Decision) -> Answer | None:
        if self.aim is None:
            return self.follower(decision) if self.follower else None
        if isinstance(decision, ChooseFigures) and self.aim in decision.options and decision.least == 1:
            return Figures((self.aim,))
        if isinstance(decision, ChooseAction) and decision.figure:
            offer = follow_ups(decision, decision.figure).get(self.aim)
            return Act(decision.figure, offer.key) if offer else None
        return None

    def _assume(self, roll: Roll) -> Answer:
        game = self.game
        if roll.purpose == ATTACK_ROLL and (attack := game.attack):
            self.attack = attack, roll.needs
            attacker, targets = game.figure(attack.attacker), [game.figure(each) for each in attack.targets]
            self.view["targets"] = list(attack.targets)
            self.view["area"] = [at for each in targets[1:] and targets for at in names_of(each.mask)]
            self.view["lines"] = [
                line_view(game, attacker, each, shot_line(game, attacker, each), self.language)
                for each in targets
                if attack.kind is AttackKind.RANGE and each.id not in attack.splashed
            ]
        self.is_sealed = self.is_sealed or roll.purpose != BREAK_AWAY_ROLL
        return Faces((6, 6)) if roll.purpose == ATTACK_ROLL and roll.needs == 12 else roll.default

    def needs(self) -> dict[FigureId, int]:
        """The total of the dice that hits each target."""
        if self.attack is None:
            return {}
        attack, least = self.attack
        if len(attack.targets) == 1 and least:
            return {attack.targets[0]: least}
        judged = (each.event for each in self.fork.happenings() if isinstance(each.event, e.AttackJudged))
        return {each.target: total_needed(self.game, attack, each.attack, each.defense) for each in judged}


def _add_ghosts(view: Preview, match: Match, fork: Match, hidden: frozenset[FigureId]) -> None:
    where = {figure.id: figure.at for figure in match.game.on_map()}
    for happening in fork.happenings():
        match event := happening.event:
            case e.Moved(figure, path):
                view["ghosts"].append(
                    {"figure": figure, "path": list(map(square_name, path)), "placed": False}
                )
                where[figure] = path[-1]
            case e.Placed(figure, at) | e.ZoneChanged(figure, Zone.MAP, at) if at is not None:
                path = (where.get(figure, at), at)
                view["ghosts"].append(
                    {"figure": figure, "path": list(map(square_name, path)), "placed": True}
                )
                where[figure] = at
            case e.PieceAdded(piece) if piece.at is not None:
                view["pieces"].append({"kind": piece.kind, "at": square_name(piece.at)})
            case e.Damaged() if event.figure in hidden:
                return


def _add_approach(view: Preview, decision: Decision, first: Answer, aim: FigureId | None) -> None:
    """For an action that moves and then attacks: where it can attack the figure aimed at from."""
    if not isinstance(decision, ChooseAction) or decision.figure or not isinstance(first, Act):
        return
    game, offer = decision.game, decision.offer_for(first)
    if (
        aim not in game.state.figures
        or offer is None
        or not any(stage["shape"] == "route" for stage in view["stages"])
    ):
        return
    with Rehearsal(game, offer) as rehearsal:
        found = attacking_squares(opening_of(rehearsal), game.figure(aim))
        view["works_from"] = [square_name(at) for at in found]


def _title(words: Phrases, decision: Decision, first: Answer) -> Message:
    if isinstance(first, EndTurn):
        return say("End the turn.")
    if isinstance(first, Act) and isinstance(decision, ChooseAction) and (offer := decision.offer_for(first)):
        return say("{name}: {ability}", name=words.who(first.figure), ability=words.ability(offer.name))
    if isinstance(first, Pick) and isinstance(decision, ChooseOption):
        label = next(option.label for option in decision.options if option.key == first.option)
        return say("{question} {answer}", question=decision.prompt, answer=label)
    if isinstance(first, Pass):
        return say("{question} {answer}", question=decision.prompt, answer=say("No"))
    return decision.prompt


def _by_power(words: Phrases, options: Sequence[Option]) -> Iterator[Message]:
    """Each power once, with the figures that have it."""
    holders: dict[str, dict[FigureId, None]] = {}
    for option in options:
        if option.figure and option.ability:
            holders.setdefault(option.ability, {})[option.figure] = None
        else:
            yield option.label
    for ability, figures in holders.items():
        yield say("{power} ({names})", power=words.ability(ability), names=listed(map(words.who, figures)))


def draft_of(
    match: Match, move: Plan | Answer, adviser: Callable[[Match], Plan | Answer] | None = None
) -> list[Answer]:
    """The draft for a move, such as a hint. The adviser answers the stages that it leaves open."""
    if (decision := match.decision) is None:
        raise RefusedError(GAME_OVER)
    firsts = [move] if isinstance(move, Answer) else openings(decision, move)
    trial = _Trial(match, [each for each in firsts if decision.refusal(each) is None][:1], None, "en")
    follower = Follower(move, trial.game, alone=False) if isinstance(move, Plan) else None

    def complete(stage: Decision) -> Answer | None:
        answer = (follower and follower(stage)) or (adviser and adviser(trial.fork))
        return answer if isinstance(answer, Answer) else None

    trial.follower = complete
    trial.run()
    return trial.steps


def preview(
    match: Match,
    steps: Sequence[Answer],
    aim: FigureId | None = None,
    language: str = "en",
    hidden: frozenset[FigureId] = frozenset(),
) -> Preview:
    """Try a draft for the seat that the match is waiting for. `hidden` are the figures with secret dials."""
    if (decision := match.decision) is None:
        raise RefusedError(GAME_OVER)
    trial = _Trial(match, steps, aim, language)
    trial.run()
    view, words = trial.view, Phrases(trial.game.state, trial.game.rules)
    view["is_certain"] &= trial.is_whole
    view["steps"] = [encode(step) for step in trial.steps[: len(view["stages"])]]
    view["commit"] = {"script": [[purpose, encode(answer)] for purpose, answer in trial.script]}
    if not trial.script:
        return view
    first = trial.script[0][1]
    notes = sum_of(words, list(trial.fork.happenings()), trial.needs(), hidden)
    if trial.rerolls:
        notes.append(say("May change the roll: {powers}.", powers=listed(_by_power(words, trial.rerolls))))
    if aim in match.state.figures and trial.is_whole and aim not in view["targets"]:
        notes.append(say("{name} cannot be attacked from there.", name=words.who(str(aim))))
    view["sum"] = [note.render(language) for note in notes]
    view["title"] = _title(words, decision, first).render(language)
    _add_ghosts(view, match, trial.fork, hidden)
    _add_approach(view, decision, first, aim)
    return view
