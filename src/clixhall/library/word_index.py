"""Which of many texts have a word that begins a certain way."""

from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache, partial


class WordIndex:
    def __init__(self, texts: Iterable[str]) -> None:
        places: dict[str, array[int]] = defaultdict(partial(array, "I"))
        for place, text in enumerate(texts):
            for word in set(text.split()):
                places[word].append(place)
        self._words = sorted(places)
        self._places = [places[word] for word in self._words]
        self._beginning = lru_cache(maxsize=16)(self._look_up)  # a search as one types repeats most words

    def _look_up(self, start: str) -> frozenset[int]:
        first, end = bisect_left(self._words, start), bisect_left(self._words, start + "\U0010ffff")
        return frozenset[int]().union(*self._places[first:end])

    def having(self, starts: Iterable[str]) -> frozenset[int]:
        """The places of the texts that have a word for each of one or more beginnings."""
        fewest, *others = sorted(map(self._beginning, starts), key=len)
        return fewest.intersection(*others) if others else fewest
