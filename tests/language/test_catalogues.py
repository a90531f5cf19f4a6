import re

import pytest

from clixhall.language import say
from clixhall.language.messages import ENGLISH, languages
from scripts import messages

TRANSLATED = [language for language in languages() if language != ENGLISH]


@pytest.fixture(scope="module")
def sentences():
    return set(messages.server_sentences()), set(messages.page_sentences())


def test_french_is_offered():
    assert "fr" in TRANSLATED


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalogue_has_every_sentence_and_no_other(language, sentences):
    for catalogue, wanted in zip(messages.read_catalogues(language), sentences, strict=True):
        assert {text for text, translation in catalogue.items() if translation} == wanted


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_translation_keeps_its_placeholders(language):
    def placeholders(text):
        return set(re.findall(r"\{\w*\}?|\}", text))

    for catalogue in messages.read_catalogues(language):
        assert [text for text in catalogue if placeholders(text) != placeholders(catalogue[text])] == []


def test_a_message_inside_a_message_is_translated_and_a_name_is_not():
    refusal = say("{name} cannot use {ability}.", name="Flight", ability=say("Flurry"))
    assert refusal.render("fr") == "Flight ne peut pas utiliser Rage."


def test_an_unknown_language_reads_as_english():
    assert say("Flurry").render("tlh") == "Flurry"
