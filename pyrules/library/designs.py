"""A design: one unit with its crew and weapons, and the file that holds several."""

from typing import NamedTuple

from pyrules.dice.rolling import Dice
from pyrules.encounter.action import Command
from pyrules.encounter.actions.editing import read_edits
from pyrules.encounter.actions.mustering import bundle_of, read_bundle
from pyrules.encounter.decide import decide
from pyrules.encounter.piece import Piece
from pyrules.encounter.ruleset import find_ruleset
from pyrules.encounter.state import Encounter
from pyrules.encounter.table import FIRST_FREE_ID
from pyrules.encounter.units import Unit
from pyrules.errors import InputError, Refusal
from pyrules.fields import Choice, Data, Json, Many, Record, Text, Whole
from pyrules.formats.limits import MOST_VALUES, compact, parse_json, share_of_a_file

FORMAT = "hard-turn-vehicles"
VERSION = 1

SUMMARY = Text("Description", "", longest=200)
_DESIGN = Record({"ruleset": Text("Rule set"), "summary": SUMMARY, "bundle": Data("Pieces")})
_FILE = Record(
    {
        "format": Choice("Format", {FORMAT: FORMAT}),
        "version": Whole("Version", low=1, high=VERSION),
        "vehicles": Many(Data("Vehicle"), most=MOST_VALUES),
    }
)


class Design(NamedTuple):
    """`state` is an encounter that holds the unit and nothing else."""

    summary: str
    state: Encounter

    @property
    def unit(self) -> Unit:
        return self.state.get(FIRST_FREE_ID, Unit)

    @property
    def pieces(self) -> list[Piece]:
        return [piece for piece in self.state.pieces.values() if piece.id >= FIRST_FREE_ID]

    def to_json(self) -> Json:
        """Every value is written out, so that a later change of a default changes no design."""
        bundle = [piece.to_json() for piece in self.pieces]
        return {"ruleset": self.state.rules.id, "summary": self.summary, "bundle": bundle}


def read_design(value: object) -> Design:
    read = _DESIGN.read(value)
    empty = Encounter.empty(find_ruleset(read["ruleset"]), "Library")
    try:
        pieces = _renumbered(read_bundle(empty, read["bundle"]))
    except InputError as error:
        raise error.under("bundle") from None
    return Design(read["summary"], Encounter.of(empty.rules, [*empty.pieces.values(), *pieces]))


def design_of(state: Encounter, unit: Unit, summary: str) -> Design:
    """A unit as it is now, damage and all, but not where it stands or whose side it is on."""
    bundle = bundle_of(state, unit)
    for values in bundle:
        if "side" in values:
            values |= {"side": "", "x": 0, "y": 0, "heading": 0}
    return read_design({"ruleset": state.rules.id, "summary": summary, "bundle": bundle})


def revised(design: Design, command: Command, dice: Dice) -> Design:
    """The GM's own actions work on a design as they do on the board."""
    if command.action == "edit":
        piece = design.state.get(command.unit, Piece)
        edits = read_edits(type(piece), command.inputs["values"])
        if edits.items() <= vars(piece).items():
            return design
    decision = decide(design.state, command, dice, lambda _, asked: next(iter(asked.choices)))
    return design._replace(state=decision.state)


def check_version(version: object, what: str) -> None:
    if type(version) is int and version > VERSION:
        raise Refusal(f"{what} was made by a newer version of Hard Turn. Update the app first.")


def read_designs(document: object) -> list[Design]:
    """All of a file's designs, or an error that names the first fault."""
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refusal("It is not a file of Hard Turn vehicles.")
    check_version(document.get("version"), "The file")
    designs: list[Design] = []
    for value in _FILE.read(document)["vehicles"]:
        try:
            designs.append(read_design(value))
        except InputError as error:
            raise error.under("vehicles", len(designs)) from None
    return designs


def read_file(data: bytes) -> list[Design]:
    return read_designs(parse_json(data))


def write_file(designs: list[Design]) -> str:
    """A piece to a line. What could not be read again is not written."""
    entries = (compact(design.to_json()).replace('{"kind":', '\n  {"kind":') for design in designs)
    vehicles = ",\n".join(entries)
    text = f'{{"format":"{FORMAT}","version":{VERSION},"vehicles":[\n{vehicles}\n]}}\n'
    if share_of_a_file(text) > 1:
        raise Refusal("Your vehicles are too many for one file. Delete some first.")
    return text


def _renumbered(pieces: list[Piece]) -> list[Piece]:
    """Equal designs get equal ids, clear of those that an encounter keeps for itself."""
    ids = {piece.id: number for number, piece in enumerate(pieces, FIRST_FREE_ID)}
    return [
        piece.but(id=ids[piece.id], **{ref: ids.get(vars(piece)[ref]) for ref in piece.refs})
        for piece in pieces
    ]
