"""Takes the picture of the server's page. It needs Chromium and its driver."""

from pathlib import Path

from measure.browser import Browser
from measure.server import serving

ROOT = Path(__file__).parents[2]

if __name__ == "__main__":
    shop = ROOT / "corpora" / "game-shop.txt"
    with serving("--prior", "english", "--prior", shop) as server, Browser() as browser:
        browser.resize(900, 720)
        browser.get(f"http://127.0.0.1:{server.port}/")
        browser.click("kart")
        browser.find_element("tag name", "body").screenshot(str(ROOT / "docs/images/page.png"))
