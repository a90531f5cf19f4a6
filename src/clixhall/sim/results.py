"""What a batch shows. Only whole numbers are added up, so the order in which games finish cannot matter."""

from collections import Counter
from math import sqrt

from typing_extensions import TypedDict

from clixhall.sim.games import LeftOut, Outcome

_Z = 1.959964
"""For 95%."""
_MOST_FAILURES = 50
WON, LOST, UNFINISHED, FAILED = "won", "lost", "unfinished", "failed"


class WinCount(TypedDict):
    name: str
    games: int
    wins: list[int]


class FigureReport(TypedDict):
    side: int
    id: str
    name: str
    points: int
    games: int
    """Each copy in each game counts once. The rest are means over these."""
    dealt: float
    taken: float
    kos: float
    survival: float


class TextReport(TypedDict):
    id: str
    name: str
    title: str
    text: str
    games: int


class Failure(TypedDict):
    game: int
    error: str


class Report(TypedDict):
    games: int
    wins: list[int]
    win_rate: float | None
    """A's share of the games that someone won."""
    interval: list[float]
    unfinished: int
    errors: int
    actions: int
    rounds: float
    points: list[float]
    by_map: list[WinCount]
    by_first: list[WinCount]
    """When A went first, and when B did."""
    figures: list[FigureReport]
    by_hand: list[TextReport]
    failures: list[Failure]


class Difference(TypedDict):
    games: int
    """The seeds that both versions have played."""
    change: float
    """The second version's share of wins, less the first's."""
    interval: list[float]
    gained: int
    lost: int


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a rate. Unlike the normal one, it holds near 0 and 1 and for few games."""
    if not games:
        return 0.0, 1.0
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return (0.0 if wins == 0 else centre - half), (1.0 if wins == games else centre + half)


def verdict(outcome: Outcome) -> str:
    """For side A."""
    return (
        FAILED
        if outcome.error
        else {0: WON, 1: LOST}.get(outcome.winner if outcome.winner is not None else -1, UNFINISHED)
    )


class Results:
    def __init__(self) -> None:
        self.verdicts: dict[int, str] = {}
        self._sums = Counter[str]()
        self._maps: dict[str, Counter[str]] = {}
        self._firsts = (Counter[str](), Counter[str]())
        self._figures: dict[tuple[int, int, str, str], list[int]] = {}
        self._left_out = Counter[LeftOut]()
        self._failures: list[tuple[int, str]] = []

    def add(self, outcome: Outcome) -> None:
        self.verdicts[outcome.number] = result = verdict(outcome)
        self._maps.setdefault(outcome.map, Counter())[result] += 1
        self._firsts[outcome.first or 0][result] += 1
        self._sums.update(
            actions=outcome.actions, rounds=outcome.rounds, a=outcome.scores[0], b=outcome.scores[1]
        )
        self._left_out.update(outcome.left_out)
        for each in outcome.figures:
            sums = self._figures.setdefault((each.side, -each.points, each.name, each.unit), [0] * 5)
            for place, number in enumerate((1, each.dealt, each.taken, each.kos, each.survived)):
                sums[place] += number
        if outcome.error:
            last_line = outcome.error.strip().rpartition("\n")[2][:300]
            self._failures = sorted([*self._failures, (outcome.number, last_line)])[:_MOST_FAILURES]

    def report(self) -> Report:
        counts, sums = Counter(self.verdicts.values()), self._sums
        decided, played = counts[WON] + counts[LOST], max(1, len(self.verdicts) - counts[FAILED])
        return {
            "games": len(self.verdicts),
            "wins": [counts[WON], counts[LOST]],
            "win_rate": round(counts[WON] / decided, 4) if decided else None,
            "interval": [round(end, 4) for end in wilson(counts[WON], decided)],
            "unfinished": counts[UNFINISHED],
            "errors": counts[FAILED],
            "actions": sums["actions"],
            "rounds": round(sums["rounds"] / played, 1),
            "points": [round(sums["a"] / played, 1), round(sums["b"] / played, 1)],
            "by_map": [
                _record(*each)
                for each in sorted(self._maps.items(), key=lambda each: (-each[1].total(), each[0]))
            ],
            "by_first": [_record(*each) for each in zip("AB", self._firsts, strict=True)],
            "figures": [_figure(*each) for each in sorted(self._figures.items())],
            "by_hand": [
                {"id": each.unit, "name": each.name, "title": each.title, "text": each.text, "games": games}
                for each, games in sorted(self._left_out.items(), key=lambda each: (-each[1], each[0]))
            ],
            "failures": [{"game": number + 1, "error": error} for number, error in self._failures],
        }


def _record(name: str, counts: Counter[str]) -> WinCount:
    return {"name": name, "games": counts.total(), "wins": [counts[WON], counts[LOST]]}


def _figure(key: tuple[int, int, str, str], sums: list[int]) -> FigureReport:
    (side, points, name, unit), (dealt, taken, kos, survival) = (
        key,
        (round(each / sums[0], 3) for each in sums[1:]),
    )
    return {
        "side": side,
        "id": unit,
        "name": name,
        "points": -points,
        "games": sums[0],
        "dealt": dealt,
        "taken": taken,
        "kos": kos,
        "survival": survival,
    }


def difference(first: Results, second: Results) -> Difference:
    """Two versions of a team, game by game on the same seeds (Agresti and Min's interval for pairs)."""
    pairs = [
        (one == WON, another == WON)
        for number, one in first.verdicts.items()
        if FAILED not in (one, another := second.verdicts.get(number, FAILED))
    ]
    gained, lost, padded = pairs.count((False, True)), pairs.count((True, False)), len(pairs) + 2
    centre = (gained - lost) / padded
    half = _Z * sqrt(gained + lost + 1 - (gained - lost) ** 2 / padded) / padded
    return {
        "games": len(pairs),
        "change": round((gained - lost) / max(1, len(pairs)), 4),
        "interval": [round(max(-1, centre - half), 4), round(min(1, centre + half), 4)],
        "gained": gained,
        "lost": lost,
    }
