import pytest
from playwright.sync_api import expect

from clixhall.library.importing import import_paths
from tests.fixtures.libraries import trait, unit, write

pytestmark = pytest.mark.browser


def test_a_player_rewords_a_text_and_then_edits_its_reading(database, tmp_path, page):
    import_paths(
        database,
        [write(tmp_path / "nw.json", [unit(special_powers=[trait("Moth is as quick as a <b>hiccup</b>.")])])],
    )
    page.goto("/readings/nw001")
    expect(page.get_by_text("<b>hiccup</b>")).to_be_visible()
    page.get_by_role("button", name="Teach it").click()
    save = page.get_by_role("button", name="It means this: save")
    expect(save).to_be_disabled()
    page.get_by_label("Your wording").fill("Moth can use Sidestep.")
    expect(page.get_by_text("This character can use Sidestep.")).to_be_visible()
    page.get_by_role("tab", name="Write its reading").click()
    reading = page.get_by_label("Reading", exact=True)
    expect(reading).to_have_value("sidestep")
    reading.fill("chrage")
    expect(page.get_by_text("did you mean charge")).to_be_visible()
    reading.fill("charge")
    expect(page.get_by_text("This character can use Charge.")).to_be_visible()
    save.click()
    expect(page.get_by_text("your reading", exact=True)).to_be_visible()
    page.get_by_role("link", name="All readings").click()
    expect(page.get_by_role("link", name="Moth (nw001)")).to_be_visible()
