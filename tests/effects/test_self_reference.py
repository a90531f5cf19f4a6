from tests.fixtures.stages import Stage, card


def test_a_value_that_depends_on_itself_is_worked_out_without_itself():
    text = "Zed may replace its attack value with the highest attack value on the map."
    played = Stage(zed=("C3", card("Zed", text)), foe=("D3", card("Foe", "Modify Foe's attack +2.")))
    assert played.value("zed", "attack") == 12
