"""The priors that a server was started with, each reloaded when its file is replaced."""

import os
from collections.abc import Callable
from threading import Lock

from speller.api.corrector import Speller
from speller.files.opening import version_of


class Served:
    """`name` is what requests call it, and `source` what it was given as at the start."""

    def __init__(
        self, name: str, source: str, load: Callable[[], Speller], say: Callable[[str], object]
    ) -> None:
        self.name, self.source, self._load, self._say = name, source, load, say
        self._files = list(filter(os.path.isfile, {source, *source.split("+")}))  # neural+a.prior
        self._seen = self._versions()
        self._speller = load()
        self._reloading = Lock()

    def current(self) -> Speller:
        """The request that notices a new file waits for it. The others use the old meanwhile."""
        if self._versions() != self._seen and self._reloading.acquire(blocking=False):
            try:
                self._reload()
            finally:
                self._reloading.release()
        return self._speller

    def _versions(self) -> list[tuple[int, int] | None]:
        return list(map(version_of, self._files))

    def _reload(self) -> None:
        seen, self._seen = self._seen, self._versions()  # first, as the file may change again
        if seen == self._seen:
            return
        try:
            self._speller = self._load()
        except (ValueError, OSError) as error:
            self._say(f"{self.name} stays as it was: {error}")
        else:
            self._say(f"{self.name} is reloaded")
