"""The command line. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import sys
from collections.abc import Sequence

from cluegiver.tools import build, deck, judge, serve
from cluegiver.tools.errors import ToolError

COMMANDS = {"build": build, "deck": deck, "judge": judge, "serve": serve}


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="cluegiver", description="Build and serve Cluegiver.")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, module in COMMANDS.items():
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
    arguments = parser.parse_args(argv)
    try:
        COMMANDS[arguments.command].run(arguments)
    except (ToolError, OSError) as error:
        print(f"cluegiver: {error}", file=sys.stderr)
        return 1
    return 0
