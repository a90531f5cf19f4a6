from clixhall.model.cards import Card, CardText, Click, Dial, StartingLine
from clixhall.play.card_views import card_view

DIAL = Dial((Click(1, 8, 10, 17, None, ("charge", "special:defense", "stop")),))


def card(*texts):
    return Card("x1", "Moth", lines=(StartingLine(50),), dials=(DIAL,), texts=texts, teams=("shield",))


def test_cells_name_their_powers_in_words():
    view = card_view(card(CardText("Toughness.", "Thick Coat", "defense")))
    (click,) = view["dials"][0]["clicks"]
    assert [(cell["value"], cell["name"], cell["colour"]) for cell in click["cells"]] == [
        (8, "Charge", "green"),
        (10, "", ""),
        (17, "Thick Coat", "special"),
        (None, "", ""),
    ]
    assert click["stop"]
    assert (view["teams"][0]["name"], view["symbols"][2]["name"]) == ("S.H.I.E.L.D.", "Standard defense")


def test_text_that_is_not_understood_is_never_marked_automatic():
    read, unread = CardText("Stealth."), CardText("Sing a sea shanty until the tide turns.")
    assert card_view(card(unread))["status"] == "by_hand"
    both = card_view(card(read, unread))
    assert [both["status"], *(text["status"] for text in both["texts"])] == ["partly", "automatic", "by_hand"]
