"""Names as they are compared: without case, accents or punctuation."""

import re
import unicodedata
from functools import lru_cache

_STOP_IN_INITIALS = re.compile(r"\.(?<=\b[a-z]\.)(?=[a-z]\b)")
_WORD = re.compile(r"[^\W_]+")
_LOOKALIKES = dict(zip("‘’`´“”„«»–—−‑×øłđ", '\'\'\'\'"""""----xold', strict=True))


@lru_cache(maxsize=4096)
def _fold_letter(letter: str) -> str:
    plain = unicodedata.normalize("NFKD", letter.lower())[0].lower()[0]
    return _LOOKALIKES.get(letter.lower()) or (" " if plain.isspace() and letter != "\t" else plain)


def fold(text: str) -> str:
    """Lower case without accents, letter for letter, so that positions in it are those of the text."""
    return text.lower() if text.isascii() else "".join(map(_fold_letter, text))


def plain_words(text: str) -> str:
    """Words with one space between them. “S.H.I.E.L.D.” and “can't” are one word each."""
    text = _STOP_IN_INITIALS.sub("", fold(unicodedata.normalize("NFC", text)).replace("'", ""))
    return " ".join(_WORD.findall(text.replace("&", " and ")))


def name_key(name: str) -> str:
    """The same for “The Spider-Man”, “spider man” and “SPIDERMAN”."""
    return plain_words(name).removeprefix("the ").replace(" ", "")


def number_key(number: str) -> str:
    """The same for “S001”, “s-1” and “s01”."""
    return re.sub(r"(?<![0-9])0+(?=[0-9])", "", re.sub(r"[\s#]|(?<![0-9])-|-(?![0-9])", "", fold(number)))
