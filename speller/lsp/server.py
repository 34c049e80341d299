"""Answers an editor's messages."""

import asyncio
import os
import time
from collections.abc import Callable

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from speller import InputError, ModelError, __version__
from speller.lsp.actions import ADD_WORD, FIX_ALL, QUICK_FIX, Marked, actions_for, fault
from speller.lsp.checker import Checker
from speller.lsp.positions import ranges_of
from speller.markup.reparsing import LastParse
from speller.project.answers import add_word, word_list_for
from speller.project.projects import FILES
from speller.project.spellers import Spellers

SLOW = 0.05  # seconds; a document that takes longer is checked when typing pauses
PAUSE = 0.3  # seconds


class Server(LanguageServer):
    def __init__(self, spellers: Spellers) -> None:
        # Whole texts, since pygls misplaces a partial edit after a form feed or U+2028.
        super().__init__("speller", __version__, types.TextDocumentSyncKind.Full)
        self._checker = Checker(spellers)
        self._marks: dict[str, list[Marked]] = {}  # of each open document
        self._parses: dict[str, LastParse] = {}
        self._slow: set[str] = set()
        self._waiting: dict[str, asyncio.TimerHandle] = {}

    def opened(self, uri: str) -> None:
        self._marks[uri], self._parses[uri] = [], LastParse()
        self.check(uri)
        self._slow.discard(uri)  # that time may have gone on loading the models

    def changed(self, uri: str) -> None:
        self._stop_waiting(uri)
        if uri in self._slow:
            self._after_pause(uri, self.check)
        else:
            self.check(uri)

    def closed(self, uri: str) -> None:
        self._stop_waiting(uri)
        self._marks.pop(uri, None)
        self._parses.pop(uri, None)
        self._slow.discard(uri)
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))

    def files_changed(self) -> None:
        """A link to a heading may have come or gone, and so may a use of a word."""
        self._checker.spellers.neighbourhoods.forget()
        self._checker.spellers.links.forget()
        self.check(*self._marks)

    def marks_in(self, uri: str) -> list[Marked]:
        if uri in self._waiting:
            self._parses[uri].forget()
            self.check(uri)
        return self._marks.get(uri, [])

    def add_word(self, uri: str, word: str) -> None:
        spellers = self._checker.spellers
        try:
            add_word(word, word_list_for(spellers.projects.of(self._path_of(uri)), spellers))
        except InputError as error:
            self.window_show_message(types.ShowMessageParams(types.MessageType.Error, str(error)))
        self.check()

    def check(self, *uris: str) -> None:
        """These documents or, if the settings have changed, all that are open."""
        try:
            uris = tuple(self._marks) if (is_stale := self._checker.refresh()) else uris
        except InputError as error:  # in a file that an option names
            for uri in self._marks:
                self._publish(uri, [], [fault(str(error))])
            return
        for uri in filter(self._marks.__contains__, uris):
            if is_stale:  # the settings may now give it another language
                self._parses[uri].forget()
            self._check(uri)

    def _check(self, uri: str, only_news: bool = False) -> None:
        document, marks, started = self.workspace.get_text_document(uri), [], time.monotonic()
        try:
            text, encoding = document.source, self.workspace.position_encoding or "utf-16"
            findings = self._checker.findings(
                self._path_of(uri), text, document.language_id, self._parses[uri]
            )
            marks = list(map(Marked, findings, ranges_of(text, findings, encoding), strict=True))
            diagnostics = [mark.diagnostic() for mark in marks]
        except (InputError, ModelError, OSError) as error:
            diagnostics = [fault(str(error))]
        except Exception as error:  # a fault of ours must not cost the other documents either
            diagnostics = [fault(f"speller failed with {error!r}")]
        if not only_news:
            (self._slow.add if time.monotonic() - started > SLOW else self._slow.discard)(uri)
        if not only_news or marks != self._marks[uri]:
            self._publish(uri, marks, diagnostics)
        if self._parses[uri].may_differ:
            self._after_pause(uri, self._confirm)

    def _confirm(self, uri: str) -> None:
        """Parses the whole again, so that the marks that stay are exactly those of `check`."""
        self._stop_waiting(uri)
        self._parses[uri].forget()
        self._check(uri, only_news=True)

    def _after_pause(self, uri: str, work: Callable[[str], None]) -> None:
        self._waiting[uri] = asyncio.get_running_loop().call_later(PAUSE, work, uri)

    def _publish(self, uri: str, marks: list[Marked], diagnostics: list[types.Diagnostic]) -> None:
        self._stop_waiting(uri)
        self._marks[uri], version = marks, self.workspace.get_text_document(uri).version
        params = types.PublishDiagnosticsParams(uri, diagnostics, version)
        self.text_document_publish_diagnostics(params)

    def _stop_waiting(self, uri: str) -> None:
        if timer := self._waiting.pop(uri, None):
            timer.cancel()

    def _path_of(self, uri: str) -> str:
        """A text with no file yet has the settings of the folder that the editor has open."""
        path = to_fs_path(uri) if uri.startswith("file:") else None
        return path or os.path.join(self.workspace.root_path or os.getcwd(), "untitled")


def server_for(spellers: Spellers) -> Server:
    server = Server(spellers)

    @server.feature(types.INITIALIZED)
    def initialized(params: types.InitializedParams) -> None:
        workspace = server.client_capabilities.workspace
        watching = workspace and workspace.did_change_watched_files
        if watching and watching.dynamic_registration:
            watchers = [types.FileSystemWatcher(f"**/{name}") for name in FILES]
            options = types.DidChangeWatchedFilesRegistrationOptions(watchers)
            wish = types.Registration("settings", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
            server.client_register_capability(types.RegistrationParams([wish]))

    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def did_open(params: types.DidOpenTextDocumentParams) -> None:
        server.opened(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def did_change(params: types.DidChangeTextDocumentParams) -> None:
        server.changed(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def did_close(params: types.DidCloseTextDocumentParams) -> None:
        server.closed(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_DID_SAVE)
    def did_save(params: types.DidSaveTextDocumentParams) -> None:
        server.files_changed()

    @server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
    def did_change_watched_files(params: types.DidChangeWatchedFilesParams) -> None:
        server.files_changed()

    @server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([QUICK_FIX, FIX_ALL]))
    def code_action(params: types.CodeActionParams) -> list[types.CodeAction]:
        return actions_for(params, server.marks_in(params.text_document.uri))

    @server.command(ADD_WORD)
    def add_to_word_list(uri: str, word: str) -> None:
        server.add_word(uri, word)

    return server
