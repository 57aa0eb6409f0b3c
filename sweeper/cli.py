"""Reads the command line and hands over to a command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game.errors import InputError
from game.formats.board_text import whole_number
from sweeper import deal, inspection, levels, puzzles
from sweeper.errors import CommandError
from sweeper.server import serve
from sweeper.site import export

BAD_INPUT = 2


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(message)


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    if not arguments or arguments[0].partition("=")[0] in ("--host", "--port", "--dev"):
        arguments.insert(0, "serve")
    try:
        options = _parser().parse_args(arguments)
        options.run(options)
    except (CommandError, InputError) as error:
        return _report_error(str(error))
    except BrokenPipeError:  # The reader closed the pipe, as `| head` does.
        sys.stdout = None
    except OSError as error:
        return _report_error(
            f"{error.filename}: {error.strerror}" if error.filename else str(error)
        )
    except KeyboardInterrupt:
        return 130
    return 0


def _report_error(message: str) -> int:
    print("sweeper:", *message.split(), file=sys.stderr)
    return BAD_INPUT


def _parser() -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = _Parser(
        prog="sweeper", description="Minesweeper. With no command, serves the game."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser("serve", help="serve the game")
    command.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    command.add_argument("--port", type=_port, help="default: 8000, or a free one if that is taken")
    command.add_argument("--dev", action="store_true", help="in a clone: show edits on reload")
    command.set_defaults(run=lambda options: serve(options.host, options.port, dev=options.dev))

    command = commands.add_parser("build", help="write the static site to a folder")
    command.add_argument("folder", type=Path, metavar="DIR")
    command.set_defaults(run=lambda options: export(options.folder))

    deal.add_command(commands)
    inspection.add_command(commands)
    levels.add_command(commands)
    puzzles.add_command(commands)
    return parser


def _port(text: str) -> int:
    port = whole_number(text)
    if port is None or port > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return port
