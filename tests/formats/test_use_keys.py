"""A game counts some uses under a key made from the clause. If a key changed, a spent use would come back."""

import pytest

from clixhall.effects.trees import find
from clixhall.engine.nodes import Limit
from tests.cardtext.test_reading import compiled

KEYS = {
    "Once per game, when Zed hits or is hit by an attack, heal him 1 click.": "7dddf9150055",
    "Once per game for all characters with this trait, when Zed hits, heal him 1 click.": "babfb3226fd2",
}


@pytest.mark.parametrize("text", KEYS)
def test_a_shared_limit_keeps_its_key(text):
    assert {limit.key for limit in find(compiled(text).effects, Limit)} == {KEYS[text]}
