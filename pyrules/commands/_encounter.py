"""What the commands that take an encounter have in common."""

from argparse import ArgumentParser
from os.path import exists

from pyrules.encounter.history import Fight
from pyrules.errors import RuleError
from pyrules.formats.file import read_file
from pyrules.formats.limits import MOST_FILE_BYTES
from pyrules.formats.link import PREFIX, read_link


def add_encounter_argument(parser: ArgumentParser) -> None:
    parser.add_argument("encounter", metavar="FILE_OR_LINK", help="put a link in quotes")


def open_fight(file_or_link: str) -> Fight:
    signs_of_a_link = (PREFIX[:-1] + "%", PREFIX, "://")
    if not exists(file_or_link) and any(sign in file_or_link for sign in signs_of_a_link):
        return read_link(file_or_link)
    with open(file_or_link, "rb") as file:
        data = file.read(MOST_FILE_BYTES + 1)
    try:
        return read_file(data)
    except RuleError as error:
        raise RuleError(f"{file_or_link} cannot be opened. {error}") from None
