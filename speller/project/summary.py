"""Keeps count of the files that a run has read, skipped or failed on."""

from collections.abc import Callable


class Summary:
    def __init__(self, say: Callable[[str], object]) -> None:
        self.say = say
        self.checked = self.skipped = self.skipped_folders = self.failed = self.in_baseline = 0
        self.all_excluded = True  # whether each named path is one that was left out on purpose

    def skip(self, note: str | None = None) -> None:
        self.skipped += 1
        if note:
            self.say(note)

    def fail(self, message: str) -> None:
        self.failed += 1
        self.say(message)

    def require_some(self) -> None:
        """A run that looked at nothing must not pass for a clean one."""
        if not (self.checked or self.failed or self.all_excluded):
            self.fail("there is nothing to check: no file holds text that speller reads")

    def __str__(self) -> str:
        folders = f" and {counted(self.skipped_folders, 'folder')}" * bool(self.skipped_folders)
        skipped = counted(self.skipped, "file") + folders
        old = f" The baseline hides {counted(self.in_baseline, 'finding')}." * bool(
            self.in_baseline
        )
        return f"Checked {counted(self.checked, 'file')}, skipped {skipped}.{old}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
