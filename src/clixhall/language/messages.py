"""A message is an English template with its arguments; a catalogue gives it in another language."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

CATALOGUES = Path(__file__).parent / "catalogues"
ENGLISH = "en"


@dataclass(frozen=True, slots=True)
class Message:
    template: str
    arguments: tuple[tuple[str, "str | int | Message"], ...] = ()

    def render(self, language: str = ENGLISH) -> str:
        arguments = {
            name: value.render(language) if isinstance(value, Message) else value
            for name, value in self.arguments
        }
        template = catalogue(language).get(self.template, self.template)
        for name, value in arguments.items():
            if isinstance(value, str) and value.endswith((".", "?", "!")) and value[-2:-1].isalpha():
                template = _without_second_stop(template, name, value[-1])
        return template.format(**arguments)

    def __str__(self) -> str:
        return self.render()


def _without_second_stop(template: str, name: str, mark: str) -> str:
    """A name such as "Moth & Co." ends a sentence by itself."""
    return re.sub(rf"(?<=\{{{name}\}})[.{mark}](?!\S)", "", template)


def say(template: str, /, **arguments: str | int | Message) -> Message:
    """A translatable sentence. The template must be a literal, so that catalogues can be checked."""
    return Message(template, tuple(arguments.items()))


def verbatim(text: str) -> Message:
    """Text that no catalogue translates, such as a name or a card's own words."""
    return Message("{text}", (("text", text),))


class InputError(Exception):
    """Something that a person gave us cannot be used. The message names the cause and the cure."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def about(where: object, problem: Message | str) -> Message:
    """A problem, after the file or the field that it is in."""
    return say("{where}: {problem}", where=str(where), problem=problem)


@contextmanager
def naming(where: object) -> Iterator[None]:
    """Name the file or the field in any InputError that is raised within."""
    try:
        yield
    except InputError as error:
        raise InputError(about(where, error.message)) from error


@cache
def languages() -> tuple[str, ...]:
    return (ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.po")))


def catalogue(language: str) -> Mapping[str, str]:
    return _read_catalogue(language) if language != ENGLISH and language in languages() else {}


@cache
def _read_catalogue(language: str) -> Mapping[str, str]:
    from babel.messages.pofile import read_po  # slow to import, and English never needs it

    with (CATALOGUES / f"{language}.po").open("rb") as file:
        return {str(entry.id): str(entry.string) for entry in read_po(file) if entry.id and entry.string}
