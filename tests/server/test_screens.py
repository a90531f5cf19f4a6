"""A few rounds by way of every route of the play screen."""

from random import Random

import pytest

from tests.fixtures.games import Game
from tests.server.screens import play_on_screen


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "language"), [("2021", "fr"), ("classic", "en")])
def test_hints_are_drafted_previewed_and_played_without_a_refusal(client, rules, language):
    client.headers["Accept-Language"] = language
    game = Game.create(client, "human", "human", rules=rules, seed="screens")
    assert play_on_screen(game, Random(0), rounds=3)["finished"]
