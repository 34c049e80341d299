"""The editor's side of the language server protocol, for the benchmark and the tests."""

import json
from collections.abc import Callable
from itertools import count
from typing import IO, Any


class Editor:
    def __init__(self, requests: IO[bytes], answers: IO[bytes], encoding: str = "utf-16") -> None:
        self._requests, self._answers, self._numbers = requests, answers, count(1)
        self._unread: list[Any] = []
        self.request("initialize", capabilities={"general": {"positionEncodings": [encoding]}})
        self.notify("initialized")

    def open(self, uri: str, text: str, language: str = "") -> Any:
        """Returns the diagnostics, as `change` does."""
        document = {"uri": uri, "languageId": language, "version": 0, "text": text}
        self.notify("textDocument/didOpen", textDocument=document)
        return self.diagnostics(uri)

    def change(self, uri: str, text: str) -> Any:
        document = {"uri": uri, "version": next(self._numbers)}
        self.notify(
            "textDocument/didChange", textDocument=document, contentChanges=[{"text": text}]
        )
        return self.diagnostics(uri)

    def diagnostics(self, uri: str) -> Any:
        """The next that are published."""
        message = self._receive(lambda message: message.get("params", {}).get("uri") == uri)
        return message["params"]["diagnostics"]

    def actions(self, uri: str, line: int, character: int, **context: Any) -> Any:
        at = {"line": line, "character": character}
        return self.request(
            "textDocument/codeAction",
            textDocument={"uri": uri},
            range={"start": at, "end": at},
            context={"diagnostics": [], **context},
        )

    def request(self, method: str, **params: Any) -> Any:
        self._send(id=(number := next(self._numbers)), method=method, params=params)
        return self._receive(lambda message: message.get("id") == number)["result"]

    def notify(self, method: str, **params: Any) -> None:
        self._send(method=method, params=params)

    def _send(self, **message: Any) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._requests.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._requests.flush()

    def _receive(self, is_wanted: Callable[[Any], bool]) -> Any:
        while not (message := next(filter(is_wanted, self._unread), None)):
            lines = iter(lambda: self._answers.readline().strip(), b"")
            headers = dict(line.split(b": ", 1) for line in lines)
            self._unread.append(json.loads(self._answers.read(int(headers[b"Content-Length"]))))
        self._unread.remove(message)
        return message
