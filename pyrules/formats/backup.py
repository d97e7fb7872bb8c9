"""A backup: the files of many encounters, and the user's own vehicles, in one."""

from typing import NamedTuple

from pyrules.encounter.history import Fight
from pyrules.errors import InputError, RuleError
from pyrules.fields import Choice, Data, Field, Flag, Json, Many, Record, Whole
from pyrules.formats.document import BACKUP_FORMAT, VERSION, read_fight, require_known_version
from pyrules.formats.limits import MOST_VALUES, require_plain


class _Vehicle(Field[Json]):
    """The library checks the rest when it uses one."""

    def read(self, value: object) -> Json:
        if not isinstance(value, dict):
            raise InputError("must be an object with named fields")
        if not isinstance(value.get("id"), str):
            raise InputError("must be text", ("id",))
        require_plain(value)
        return value


_ENTRY = Record({"deleted": Flag("Deleted", False), "encounter": Data("Encounter")})
BACKUP = Record(
    {
        "format": Choice("Format", {BACKUP_FORMAT: BACKUP_FORMAT}),
        "version": Whole("Version", low=1, high=VERSION),
        "vehicles": Many(_Vehicle("Vehicles"), (), most=MOST_VALUES),
        "encounters": Many(_ENTRY, (), most=100_000),
    }
)


class Backup(NamedTuple):
    # Each with whether it had been deleted.
    fights: list[tuple[Fight, bool]]
    vehicles: tuple[Json, ...]
    # One encounter that cannot be read must not hold back the others.
    faults: list[str]


def is_backup(document: object) -> bool:
    return isinstance(document, dict) and document.get("format") == BACKUP_FORMAT


def read_backup(document: object) -> Backup:
    require_known_version(document)
    read = BACKUP.read(document)
    backup = Backup([], read["vehicles"], [])
    for index, entry in enumerate(read["encounters"]):
        try:
            backup.fights.append((read_fight(entry["encounter"]), entry["deleted"]))
        except RuleError as error:
            backup.faults.append(f"Encounter {index + 1}: {error}")
    return backup
