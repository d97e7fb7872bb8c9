"""The `pyrules` command. Each public module of `pyrules.commands` is one of its subcommands."""

import argparse
import io
import os
import pkgutil
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType
from typing import NoReturn

from pyrules import commands
from pyrules.errors import RuleError

# argparse would take `-1d4+6` for an option. With a space before it, it is a value.
_NEGATIVE_VALUE = re.compile(r"^(?=-d?[\d(%])", re.IGNORECASE)


class _UsageError(Exception):
    pass


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise _UsageError(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        status = _dispatch(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    except (RuleError, OSError, _UsageError) as error:
        print("pyrules:", *str(error).splitlines(), file=sys.stderr)
        return 2 if isinstance(error, _UsageError) else 1
    return status


def _dispatch(argv: Sequence[str]) -> int:
    names = [m.name for m in pkgutil.iter_modules(commands.__path__) if not m.name.startswith("_")]
    if not argv or argv[0] in ("-h", "--help", "help"):
        print("usage: pyrules COMMAND [--help] ...\n")
        for name in names:
            print(f"  {name:<10}{_help(_command(name)).splitlines()[0]}")
        return 0
    name, *rest = argv
    if name not in names:
        raise _UsageError(f"unknown command {name[:40]!r} (known: {', '.join(names)})")
    command = _command(name)
    parser = _Parser(
        prog=f"pyrules {name}",
        description=_help(command),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    command.add_arguments(parser)
    arguments = parser.parse_intermixed_args([_NEGATIVE_VALUE.sub(" ", word) for word in rest])
    return int(command.run(arguments))


def _command(name: str) -> ModuleType:
    return import_module(f"{commands.__name__}.{name}")


def _help(command: ModuleType) -> str:
    return command.__doc__ or command.__name__
