import pytest

from clixhall.language import Message


@pytest.mark.parametrize(
    ("template", "name", "sentence"),
    [
        ("Victory for {name}.", "Moth & Co.", "Victory for Moth & Co."),
        ("{name}. Then {name}: go.", "Moth Jr.", "Moth Jr. Then Moth Jr.: go."),
        ("Use {name}?", "WHO, ME?", "Use WHO, ME?"),
        ("Use {name}?", "Moth Jr.", "Use Moth Jr.?"),
        ("Moth uses {name}.", "LOOK OUT!", "Moth uses LOOK OUT!"),
        ("Cannot open {name}.", "..", "Cannot open ..."),
        ("Saved as {name}.json", "Co.", "Saved as Co..json"),
    ],
)
def test_a_name_with_its_own_stop_gets_no_second_one(template, name, sentence):
    assert Message(template, (("name", name),)).render() == sentence
