"""The matchup simulator: start one, follow it, cancel it, and watch its games."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from typing import Annotated, Literal, cast

from fastapi import APIRouter, Depends, FastAPI, Request
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from clixhall.language import InputError, say
from clixhall.play.saves import read_save
from clixhall.server.dependencies import Caller, Config, Language
from clixhall.server.errors import Refusal
from clixhall.server.opening import GameKeys, Opening
from clixhall.server.shelf import Shelf
from clixhall.sim.games import play_order
from clixhall.sim.jobs import Job, Jobs
from clixhall.sim.matchups import RANDOM_MAP, Matchup, lineup_name, read_lineup
from clixhall.sim.results import verdict
from clixhall.sim.trials import Trial, TrialReport
from clixhall.store.tokens import new_id
from clixhall.table.terms import HUMAN, Policy, Terms

router = APIRouter(prefix="/api/simulations", tags=["simulator"])
_MOST_MAPS = 20


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    with closing(Jobs(app.state.settings.limits.simulations)) as app.state.simulations:
        yield


async def _jobs(request: Request) -> Jobs:
    return cast(Jobs, request.app.state.simulations)


Running = Annotated[Jobs, Depends(_jobs)]


async def _job(simulation_id: str, jobs: Running) -> Job:
    if job := jobs.get(simulation_id):
        return job
    raise Refusal(
        404, say("This simulation is gone; they last only until the server restarts. Run it again.")
    )


Found = Annotated[Job, Depends(_job)]


class NewSimulation(BaseModel):
    a: str
    """A team list, a team's id or `random:POINTS`."""
    b: str
    """Likewise, or `mirror`."""
    variant: str | None = None
    """Another version of A, to play the same seeds."""
    games: int = 100
    maps: Annotated[list[str], Field(max_length=_MOST_MAPS)] = [RANDOM_MAP]
    bots: tuple[str, str] = ("quick", "quick")
    rules: str = "2021"
    seed: int = 0


class SampleGame(TypedDict):
    game: int
    result: str
    """For A: `won`, `lost`, `unfinished` or `failed`."""
    map: str
    scores: list[int]
    rounds: int


class Simulation(TypedDict):
    id: str
    status: Literal["running", "finished", "cancelled", "failed"]
    done: int
    total: int
    names: list[str]
    may_cancel: bool
    report: TrialReport
    samples: list[SampleGame]


def _view(simulation_id: str, job: Job, caller: Caller) -> Simulation:
    is_running, trial = job.is_running, job.trial
    return {
        "id": simulation_id,
        "status": "running"
        if is_running
        else "failed"
        if job.has_failed
        else "finished"
        if trial.done == trial.total
        else "cancelled",
        "done": trial.done,
        "total": trial.total,
        "names": job.names,
        "may_cancel": is_running and caller.may_change(job.owner),
        "report": trial.report(),
        "samples": [
            {
                "game": each.number + 1,
                "result": verdict(each),
                "map": each.map,
                "scores": list(each.scores),
                "rounds": each.rounds,
            }
            for _, each in job.samples
        ],
    }


@router.post("", status_code=201)
def start_simulation(
    body: NewSimulation, jobs: Running, library: Shelf, caller: Caller, settings: Config, language: Language
) -> Simulation:
    most = settings.limits.simulation_games
    if not 1 <= body.games <= most:
        raise InputError(say("The number of games must be from 1 to {most}.", most=most))
    a, b = read_lineup(library, body.a, "A"), read_lineup(library, body.b, "B")
    variant = None if body.variant is None else read_lineup(library, body.variant, "A2")
    matchup = Matchup(a, b, body.games, tuple(body.maps) or (RANDOM_MAP,), body.bots, body.rules, body.seed)
    names = [lineup_name(each).render(language) for each in (a, b, variant) if each is not None]
    job = jobs.start(simulation_id := new_id(), Trial(library, matchup, variant), caller.id, names)
    if job is None:
        raise Refusal(
            429,
            say(
                "This server is at its limit of {limit} running simulations; try later.",
                limit=jobs.most_running,
            ),
        )
    return _view(simulation_id, job, caller)


@router.get("/{simulation_id}")
def simulation(simulation_id: str, job: Found, caller: Caller) -> Simulation:
    """The results so far, with the keys of `clixhall sim --json` under `report`."""
    return _view(simulation_id, job, caller)


@router.post("/{simulation_id}/cancel")
def cancel_simulation(simulation_id: str, job: Found, caller: Caller) -> Simulation:
    if not caller.may_change(job.owner):
        raise Refusal(403, say("Only whoever started a simulation may cancel it."))
    job.cancel()
    return _view(simulation_id, job, caller)


@router.post("/{simulation_id}/games/{game}", status_code=201)
def open_sample(game: int, job: Found, opener: Opening) -> GameKeys:
    """A table that holds one of the sample games, to replay."""
    sample = next((each for each in job.samples if each.order.number == game - 1), None)
    if sample is None:
        raise Refusal(404, say("That is not one of the sample games."))
    save = read_save(sample.outcome.save or play_order(sample.order._replace(wants_save=True)).save)
    players = [(force.name, HUMAN) for force in save.setup.forces]
    return opener.open(save.setup, players, Terms(Policy.PRACTICE), history=save.history)
