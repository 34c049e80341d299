"""The server's page, in Chromium."""

from pathlib import Path

import pytest
from measure.browser import CHROMIUM, DRIVER, Browser
from measure.server import serving

pytestmark = pytest.mark.skipif(not (CHROMIUM and DRIVER), reason="needs Chromium and its driver")
SHOP = Path(__file__).parents[1] / "corpora" / "game-shop.txt"


@pytest.fixture(scope="module")
def opened():
    with serving("--prior", "english", "--prior", SHOP) as server, Browser() as browser:
        yield browser, f"http://127.0.0.1:{server.port}/"


@pytest.fixture
def page(opened):
    browser, url = opened
    browser.resize(360, 740)
    browser.get(url)
    browser.wait_for(".corrected", "kart")
    yield browser
    loaded = browser.execute_script("return performance.getEntriesByType('resource')")
    assert all(each["name"].startswith(url) for each in loaded)
    assert browser.get_log("browser") == []
    assert browser.execute_script("return document.documentElement.scrollWidth") <= 360


def test_each_prior_shows_its_sum_for_a_word(page):
    assert page.texts("h2") == ["english", "game-shop.txt"]
    assert page.texts(".corrected") == [f"is mario {c}art in my shopping cart" for c in "ck"]
    page.click("kart")
    assert page.texts(".sum > p:first-child") == ["cart is kept.", "cart becomes kart."]
    bars = page.find_elements("css selector", "tr.chosen .bar")
    assert len(bars) == 6 and all(bar.size["width"] > 10 for bar in bars)


def test_text_stays_text_and_offsets_survive_emoji(page):
    typed = (
        f"😀𝒳 <img src=x onerror=alert(1)> &amp; 😀 A small mistkae here. 😀 It is {'z' * 90} fine."
    )
    page.enter(typed)
    page.click("mistake")
    assert page.texts(".corrected") == [typed.replace("mistkae", "mistake")] * 2
    assert page.texts(".sum > p:first-child") == ["mistkae becomes mistake."] * 2
    page.click("fine")
    assert page.texts(".sum tr.chosen th") == ["fineas typed"] * 2
    assert not page.texts("img")


def test_queries(page):
    page.find_element("css selector", "option[value=query]").click()
    page.enter("mariokart\nshopping")
    page.wait_for(".corrected", "mario kart\nshopping")
    page.click("shopping")
    assert page.texts(".sum > p:first-child") == ["shopping is kept."] * 2
