"""Drives the server's page in Chromium, for its tests and its picture."""

from shutil import which

from selenium.webdriver import Chrome, ChromeOptions, ChromeService
from selenium.webdriver.support.wait import WebDriverWait

CHROMIUM, DRIVER = which("chromium") or which("chromium-browser"), which("chromedriver")
PATIENCE = 30  # seconds


class Browser(Chrome):
    def __init__(self) -> None:
        options = ChromeOptions()
        options.binary_location = CHROMIUM or ""
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        for flag in ("--headless", "--no-sandbox", "--disable-dev-shm-usage"):  # for a container
            options.add_argument(flag)
        super().__init__(options, ChromeService(DRIVER))

    def resize(self, width: int, height: int) -> None:
        """A window cannot be as narrow as a phone."""
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 600}
        self.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def texts(self, selector: str) -> list[str]:
        script = "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)"
        return self.execute_script(script, selector)

    def wait_for(self, selector: str, text: str) -> None:
        wait = WebDriverWait(self, PATIENCE, 0.05)
        wait.until(lambda _: any(text in each for each in self.texts(selector)), text)

    def enter(self, text: str) -> None:
        """As if pasted, since the driver cannot type an emoji."""
        self.execute_script("document.getElementById('text').select()")
        self.execute_cdp_cmd("Input.insertText", {"text": text})

    def click(self, word: str) -> None:
        self.wait_for(".corrected button", word)
        buttons = self.find_elements("css selector", ".corrected button")
        next(button for button in buttons if button.text == word).click()
        self.wait_for(".sum", word)
