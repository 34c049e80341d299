"""The HTTP API, through a real server on loopback."""

import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path

import pytest
from measure.server import serving

from speller import Prior

SHOP = Path(__file__).parents[1] / "corpora" / "game-shop.txt"
LIMIT = 1 << 20
FRIEND = "https://shop.example"


@pytest.fixture(scope="module")
def server():
    allowed = ["--allow-host", "speller.example", "--allow-origin", FRIEND]
    with serving("--prior", "english", "--prior", SHOP, *allowed) as server:
        yield server


def send(server, path, body=None, headers=None, method="POST"):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
    connection.request(method, path, body, headers or {})
    response = connection.getresponse()
    response.data = response.read()
    connection.close()
    return response


def ask(server, path, **question):
    response = send(server, path, json.dumps(question))
    assert response.status == 200, response.data
    return json.loads(response.data)


def test_correct_takes_a_format_and_a_prior(server):
    assert ask(server, "/correct", text="A mistkae.", prior=None) == {"text": "A mistake."}
    assert ask(server, "/correct", text="") == {"text": ""}
    html = ask(server, "/correct", text="<code>mistkae</code> A mistkae.", format="html")
    assert html["text"] == "<code>mistkae</code> A mistake."
    for name in ("game-shop.txt", str(SHOP)):
        assert ask(server, "/correct", text="mario cart", prior=name)["text"] == "mario kart"
    glued = ask(server, "/correct", text="mariokart", format="query", prior=SHOP.name)
    assert glued["text"].lower() == "mario kart"


@pytest.mark.parametrize("command", ["check", "explain", "suggest", "complete"])
def test_the_commands_print_what_the_server_sends(server, run, command):
    format = {} if command == "complete" else {"format": "lines"}
    text = "spellin" if command == "complete" else "😀 a mistkae"
    options = ["--format", "lines"] if format else []
    printed = json.loads(run(command, "--json", *options, input=text).stdout)
    [(key, rows)] = ask(server, f"/{command}", text=text, **format).items()
    assert rows and printed[key] == rows


def test_suggest_at_an_offset_weighs_that_word_in_its_context(server):
    rows = ask(server, "/suggest", text="😀 a peace of cake", at=4, n=2)["suggestions"]
    assert [row["word"] for row in rows] == ["piece", "peace"]


def test_health_names_the_priors(server):
    health = json.loads(send(server, "/health", method="GET").data)
    assert (health["status"], health["priors"]) == ("ok", ["english", "game-shop.txt"])


REFUSED = [
    ("/correct", b"", 400, "not JSON"),
    ("/correct", b'{"text": "cut', 400, "not JSON"),
    ("/correct", b'{"text": "\xff"}', 400, "not UTF-8"),
    ("/correct", b"[" * 100_000, 400, "too deeply"),
    ("/correct", ["text"], 400, "JSON object"),
    ("/correct", {}, 400, 'no "text"'),
    ("/correct", {"text": 3}, 400, "must be a string"),
    ("/correct", {"text": "\ud83d"}, 400, "surrogate"),
    ("/correct", {"text": "a", "\ud83d": 1}, 400, "no key"),
    ("/correct", {"text": "a", "format": "docx"}, 400, "markdown"),
    ("/correct", {"text": "a", "prior": "law"}, 400, "english, game-shop.txt"),
    ("/correct", {"text": "a", "prior": __file__}, 400, "english, game-shop.txt"),
    ("/correct", {"text": "a", "prior": []}, 400, "must be a string"),
    ("/suggest", {"text": "a", "n": True}, 400, "whole number"),
    ("/suggest", {"text": "a", "at": 1}, 400, "offset"),
    ("/complete", {"text": "a", "n": 0}, 400, "from 1 to"),
    ("/explain", {"text": "a" * 10_001}, 413, "10,000 characters"),
    ("/fix", {"text": "a"}, 404, "/correct"),
    ("/health", {}, 405, "Not Allowed"),
]


@pytest.mark.parametrize(("path", "body", "status", "reason"), REFUSED, ids=range(len(REFUSED)))
def test_a_bad_request_gets_its_reason(server, path, body, status, reason):
    response = send(server, path, body if isinstance(body, bytes) else json.dumps(body))
    assert response.status == status and reason in json.loads(response.data)["error"]


def test_a_body_past_the_limit_is_refused(server):
    unsent = send(server, "/correct", None, {"Content-Length": LIMIT + 1})
    chunked = send(server, "/correct", iter([b" " * LIMIT, b"{}"]))
    assert unsent.status == chunked.status == 413 and b"1,048,576 bytes" in chunked.data
    assert send(server, "/correct", b'{"text": "a"}'.ljust(LIMIT)).status == 200


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1"}, 200),
        ({"Host": "[::1]:1"}, 200),
        ({"Host": "Speller.example:1", "Origin": "http://speller.example:1"}, 200),
        ({"Host": "other.example", "Origin": "http://other.example"}, 403),
        ({"Host": "127.0.0.1.other.example"}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": FRIEND}, 200),
    ],
)
def test_only_allowed_sites_are_answered(server, headers, status):
    response = send(server, "/correct", '{"text": "a"}', headers)
    assert response.status == status
    shared = response.getheader("access-control-allow-origin")
    assert shared == (FRIEND if FRIEND in headers.values() else None)


def test_many_at_once_each_get_their_own_answer(server):
    def corrected(n):
        return ask(server, "/correct", text=f"A mistkae {n}." + " Fine." * 3 * n)["text"]

    with ThreadPoolExecutor(64) as threads:
        for n, text in enumerate(threads.map(corrected, range(128))):
            assert text == f"A mistake {n}." + " Fine." * 3 * n


def test_a_replaced_prior_is_reloaded_and_no_text_is_logged(tmp_path):
    path = tmp_path / "shop.prior"
    Prior.from_texts(["We sell Quuxle."] * 5).save(path)
    with serving("--prior", path) as server:

        def corrected():
            return ask(server, "/correct?q=secret", text="secret: We sell Quuxel.")["text"]

        assert "Quuxle" in corrected()
        Prior.from_texts(["We sell Quuxell."] * 9).save(path)
        assert "Quuxell" in corrected()
        path.write_bytes(path.read_bytes()[:200])
        assert "Quuxell" in corrected()
        path.unlink()
        assert "Quuxell" in corrected()
        for body in (b'{"text": "secret', json.dumps({"text": "secret teh " * 50_000}).encode()):
            with socket.create_connection(("127.0.0.1", server.port)) as hasty:
                size = max(len(body), 99)  # more than the first sends
                head = f"POST /check HTTP/1.1\r\nHost: localhost\r\nContent-Length: {size}"
                hasty.sendall(head.encode() + b"\r\n\r\n" + body)
        assert "Quuxell" in corrected()
        log = server.stop()
    assert [line.split()[2] for line in log.splitlines()] == ["is", "stays", "stays"]
    assert "secret" not in log


def test_a_failure_to_start_is_one_line(server, run):
    faults = {
        "in use": ["--port", server.port],
        "gone.prior": ["--port", 0, "--prior", "gone.prior"],
        "no path": ["--allow-origin", "shop.example/search"],
    }
    for reason, options in faults.items():
        done = run("serve", *options)
        assert done.returncode == 2 and reason in done.stderr and done.stderr.count("\n") == 1


def test_the_missing_extra_is_named():
    program = "import sys, speller.cli; sys.modules['uvicorn'] = None; speller.cli.main()"
    done = subprocess.run([sys.executable, "-c", program, "serve"], capture_output=True, text=True)
    assert done.returncode == 2 and 'pip install ".[serve]"' in done.stderr
    assert done.stderr.count("\n") == 1
