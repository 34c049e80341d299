"""Fetches the files that corpora/typos labels, by git, into FOLDER/train and FOLDER/dev.

Run it again to fetch what is still missing. A file that cannot be fetched, or whose text does not
match its labels, is left out together with its labels, and the exit status is then 1.
"""

import argparse
import json
import lzma
import os
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

MANIFEST = Path(__file__).resolve().parents[2] / "corpora" / "typos"
TABLES = ["files.jsonl", "labels.jsonl", "verdicts.tsv"]
JOBS = 4
# From the least to download to the most. Not every server filters, or serves a bare commit.
WAYS = [["--depth=1", "--filter=blob:none"], ["--depth=1"], []]
# A repository that is gone asks for a password, and a dead connection would wait for ever.
UNATTENDED = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_HTTP_LOW_SPEED_LIMIT": "1",
    "GIT_HTTP_LOW_SPEED_TIME": "120",
}


class File(NamedTuple):
    path: str  # OWNER+NAME/path
    commit: str
    marked: list[tuple[int, str]]  # the start and the text of each label and verdict

    def matches(self, data: bytes) -> bool:
        text = data.decode(errors="replace")
        return all(text.startswith(wrong, start) for start, wrong in self.marked)

    def is_in(self, folder: Path) -> bool:
        return (folder / self.path).is_file() and self.matches((folder / self.path).read_bytes())


class GitError(Exception):
    pass


def fetch_split(manifest: Path, folder: Path, origin: str, only: list[str]) -> bool:
    """Returns whether all that was asked for is there."""
    tables = {name: _lines(manifest / f"{name}.xz") for name in TABLES}
    repos = _files_by_repo(tables)
    wanted = [repo for repo in repos if repo in only or not only]
    folder.mkdir(parents=True, exist_ok=True)
    complete = True
    with ThreadPoolExecutor(JOBS) as pool:
        results = pool.map(lambda repo: _fetch_repo(origin + repo, repos[repo], folder), wanted)
        for repo, faults in zip(wanted, results, strict=True):
            print(f"{repo}: {'; '.join(faults) or 'complete'}", flush=True)
            complete &= not faults
    present = {file.path for files in repos.values() for file in files if file.is_in(folder)}
    for name, lines in tables.items():
        if lines:
            kept = (line + "\n" for line in lines if _path_in(name, line) in present)
            (folder / name).write_bytes("".join(kept).encode())
    print(f"{folder}: {len(present):,} of {len(tables['files.jsonl']):,} files")
    return complete


def _lines(path: Path) -> list[str]:
    data = lzma.decompress(path.read_bytes()) if path.exists() else b""
    return [line.decode() for line in data.splitlines()]


def _path_in(table: str, line: str) -> str:
    return line.split("\t")[0] if table.endswith(".tsv") else json.loads(line)["path"]


def _files_by_repo(tables: dict[str, list[str]]) -> dict[str, list[File]]:
    marked, repos = defaultdict(list), defaultdict(list)
    for label in map(json.loads, tables["labels.jsonl"]):
        marked[label["path"]].append((label["start"], label["wrong"]))
    for path, start, wrong, _ in (line.split("\t") for line in tables["verdicts.tsv"]):
        marked[path].append((int(start), wrong))
    for row in map(json.loads, tables["files.jsonl"]):
        if {"", "..", ".git"} & set(row["path"].replace("\\", "/").split("/")):
            sys.exit(f"the manifest has an unsafe path: {row['path']!r}")
        repos[row["repo"]].append(File(row["path"], row["commit"], marked[row["path"]]))
    return repos


def _fetch_repo(url: str, files: list[File], folder: Path) -> list[str]:
    """Returns what went wrong."""
    missing = [file for file in files if not file.is_in(folder)]
    if not missing:
        return []
    for file in missing:
        (folder / file.path).unlink(missing_ok=True)
    for way in WAYS:
        # Beside the folder, so that a whole file can be renamed into it.
        with TemporaryDirectory(prefix=".fetch-", dir=folder.parent) as scratch:
            try:
                blobs = _download(scratch, url, missing, way)
            except GitError as error:
                fault = str(error)
                continue
            faults = []
            for file in missing:
                if file.path not in blobs:
                    faults.append(f"{file.path} is not in commit {file.commit}")
                elif not file.matches(blobs[file.path]):
                    faults.append(f"{file.path} does not match its labels")
                else:
                    (folder / file.path).parent.mkdir(parents=True, exist_ok=True)
                    Path(scratch, "file").write_bytes(blobs[file.path])
                    Path(scratch, "file").replace(folder / file.path)
            return faults
    return [f"not fetched: {fault}"]


def _download(store: str, url: str, files: list[File], way: list[str]) -> dict[str, bytes]:
    """Reads blobs and checks nothing out, so no path is a pattern and no line end is converted."""

    def git(*arguments: str, lines: list[str] | None = None) -> bytes:
        command = ["git", f"--git-dir={store}", "-c", "fetch.negotiationAlgorithm=noop", *arguments]
        given = "".join(line + "\n" for line in lines or []).encode()
        done = subprocess.run(
            command, input=given, capture_output=True, env=os.environ | UNATTENDED
        )
        if done.returncode:
            raise GitError(done.stderr.decode(errors="replace").strip().partition("\n")[0])
        return done.stdout

    commits = sorted({file.commit for file in files})
    fetch = ["fetch", "--quiet", "--no-tags", "--no-auto-gc", "origin"]
    git("init", "--quiet", "--bare")
    git("remote", "add", "--", "origin", url)
    git(*fetch, *way, "--", *(commits if way else []))
    objects = {}
    for commit in commits:
        for entry in git("ls-tree", "-r", "-z", commit, "--").split(b"\0")[:-1]:
            facts, _, path = entry.decode(errors="replace").partition("\t")
            objects[commit, path] = facts.split()[2]
    places = {file.path: (file.commit, file.path.partition("/")[2]) for file in files}
    ids = {path: objects[place] for path, place in places.items() if place in objects}
    if ids and "--filter=blob:none" in way:  # in one request; git would make one for each
        git(*fetch, "--filter=blob:none", "--stdin", lines=sorted(set(ids.values())))
    stream, blobs = BytesIO(git("cat-file", "--batch", lines=list(ids.values()))), {}
    for path in ids:
        size = stream.readline().split()[-1]
        if not size.isdigit():
            raise GitError(f"the server did not send {path}")
        blobs[path] = stream.read(int(size) + 1)[:-1]
    return blobs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--split", choices=["train", "dev"], help="fetch only this one")
    parser.add_argument("--only", action="append", default=[], metavar="OWNER/NAME")
    parser.add_argument("--origin", default="https://github.com/", help="put before OWNER/NAME")
    parser.add_argument("--manifest", type=Path, default=MANIFEST)
    args = parser.parse_args()
    splits = [args.split] if args.split else ["dev", "train"]
    rows = [row for split in splits for row in _lines(args.manifest / split / "files.jsonl.xz")]
    if not rows:
        parser.error(f"{args.manifest} lists no files")
    if unknown := set(args.only) - {json.loads(row)["repo"] for row in rows}:
        parser.error(f"{min(unknown)} is not in {' or '.join(splits)}")
    origin = args.origin.removesuffix("/") + "/"
    done = [fetch_split(args.manifest / s, args.folder / s, origin, args.only) for s in splits]
    if not all(done):
        sys.exit("Some files are missing, so figures will differ from the published ones.")


if __name__ == "__main__":
    main()
