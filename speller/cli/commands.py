"""The list of commands, and the way to run the one that the arguments name."""

from importlib import import_module

import click

from speller import InputError, ModelError, __version__
from speller.cli.terminal import ERROR, report

# The module of each command. Only the one that runs is imported, so that it starts sooner.
COMMANDS = {
    "correct": "correct",
    "check": "check",
    "suggest": "suggest",
    "complete": "suggest",
    "explain": "explain",
    "lsp": "lsp",
    "serve": "serve",
    "build": "build",
    "learn": "build",
    "info": "build",
    "train-channel": "build",
    "evaluate": "evaluate",
    "compare": "compare",
    "select": "select",
    "curve": "curve",
    "sequence": "sequence",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"speller.cli.{COMMANDS[cmd_name]}")
        return getattr(module, cmd_name.replace("-", "_"))


@click.group(
    cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(__version__, "-V", "--version", prog_name="speller")
def speller() -> None:
    """Correct spelling, and change nothing else.

    \b
      speller correct -t "Speling is hard."
      speller check docs/
      speller correct --write draft.md
      speller correct --column review reviews.csv > fixed.csv
      speller suggest sichuashun
      speller explain "a peace of cake"
      speller correct --prior my-corpus.txt -t "mario cart"

    Exit status: 0 when done, 1 if `check` found typos, 2 on an error.
    """


def run() -> int:
    """Returns the exit status."""
    try:
        # On Windows, click would expand %TEMP%, $$ and * in the text that is to be corrected.
        done = speller.main(prog_name="speller", standalone_mode=False, windows_expand_args=False)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return ERROR
    except click.ClickException as error:
        return report(error.format_message())
    except (InputError, ModelError) as error:
        return report(str(error))
    return done or 0
