"""The vehicle library. The page stores its entries, and every one is checked here before use.

An entry is a design with its `version` and `name`, and an `id` that is the page's own.
"""

from binascii import a2b_base64
from collections.abc import Sequence

from pyrules.encounter.action import Command
from pyrules.encounter.history import Fight
from pyrules.encounter.integrity import MOST_VEHICLES
from pyrules.encounter.piece import Piece
from pyrules.encounter.table import FIRST_FREE_ID
from pyrules.encounter.units import Grapple, Person, Unit, Weapon
from pyrules.errors import InputError, Refusal, RuleError
from pyrules.fields import Data, Json, Many, Record, Text, Whole
from pyrules.library import deploying, designs
from pyrules.library.designs import Design
from pyrules.page.desk import Desk
from pyrules.page.ops import forms

_ORDER = Record(
    {
        "entry": Data("Vehicle"),
        "side": Text("Side", longest=40),
        "copies": Whole("How many", low=1, high=MOST_VEHICLES),
    }
)
_NAMING = Record({"name": Text("Name", blank=False), "summary": designs.SUMMARY})
# What an encounter decides, and a design leaves open.
_UNSET = ("side", "aboard", "x", "y", "heading", "initiative", "surrendered")


def cards(desk: Desk, entries: list[Json]) -> list[Json]:
    """What the library shows of each entry. One that cannot be read does not hide the rest."""
    return [_card(entry) for entry in entries]


def stock(desk: Desk, document: Json) -> list[Json]:
    return [_entry(design) for design in designs.read_designs(document)]


def deploy(desk: Desk, orders: list[Json]) -> None:
    desk.require_playable()
    read = Many(_ORDER, fewest=1).read(orders)
    wanted = [deploying.Order(_design(o["entry"]), o["side"], o["copies"]) for o in read]
    first = desk.state.free_id
    desk.record(deploying.deploy(desk.state, wanted, desk.dice))
    if sum(order.copies for order in wanted) == 1:
        desk.view.selected = first


def keep(desk: Desk, unit: int, name: str, summary: str = "") -> Json:
    """An entry for a unit on the board."""
    desk.require_playable()
    named = _NAMING.parse({"name": name, "summary": summary})
    kept = desk.state.get(unit, Unit).but(name=named["name"])
    return _entry(designs.design_of(desk.state, kept, named["summary"]))


def portrait(desk: Desk, unit: int) -> Json:
    """The card that a unit on the board would have."""
    desk.require_playable()
    return _card(_entry(designs.design_of(desk.state, desk.state.get(unit, Unit), "")))


def revise(
    desk: Desk,
    entry: Json,
    commands: Sequence[Json] = (),
    summary: str | None = None,
    show: int = FIRST_FREE_ID,
) -> Json:
    """An entry after some `edit`, `add` and `remove` commands, with its pieces and one's form.

    The form is that of the piece last added, or else of `show`.
    """
    design = _design(entry)
    if summary is not None:
        design = design._replace(**_NAMING.some({"summary": summary}, typed=True))
    for command in commands:
        asked = Command(command["action"], command.get("unit"), command["inputs"])
        if asked.action == "add":
            show = design.state.free_id
        design = designs.revised(design, asked, desk.dice)
    place = next((index for index, piece in enumerate(design.pieces) if piece.id == show), 0)
    # Ids close up when a design is read, and the next command must name them as they then are.
    design = designs.read_design(design.to_json())
    # What no editor adds, such as a line in a ship's books, goes along untouched.
    kinds = {design.unit.kind, *(kind for piece in design.pieces for kind in piece.part_kinds)}
    return {
        "entry": _entry(design),
        "pieces": [_listed(design, piece) for piece in design.pieces if piece.kind in kinds],
        "form": _form(design, design.pieces[place].id),
    }


def export(desk: Desk, entries: list[Json]) -> str:
    try:
        return designs.write_file([_design(entry) for entry in entries])
    except InputError as error:
        raise Refusal(f"One of your vehicles is damaged ({error}). Delete it first.") from None


def read_file(desk: Desk, data: str, entries: list[Json]) -> Json:
    """The entries of a file, in base 64, that are not among these. None of these is replaced."""
    try:
        found = designs.read_file(a2b_base64(data))
    except RuleError as error:
        raise Refusal(f"Nothing was imported. {str(error).rstrip('.')}.") from None
    known = {repr(design.to_json()) for entry in entries if (design := _readable(entry))}
    new = [design for design in found if repr(design.to_json()) not in known]
    message = f"Imported {len(new):,} {'vehicle' if len(new) == 1 else 'vehicles'}"
    if titles := sorted({design.state.rules.title for design in new}):
        message += f" for {' and '.join(titles)}"
    if len(new) < len(found):
        message += f"; you already had {len(found) - len(new):,}"
    return {"entries": [_entry(design) for design in new], "message": f"{message}."}


def _entry(design: Design) -> Json:
    return {"version": designs.VERSION, "name": design.unit.name, **design.to_json()}


def _design(entry: Json) -> Design:
    designs.check_version(entry.get("version"), "This vehicle")
    return designs.read_design({key: entry.get(key) for key in ("ruleset", "summary", "bundle")})


def _readable(entry: Json) -> Design | None:
    try:
        return _design(entry)
    except RuleError:
        return None


def _form(design: Design, piece: int) -> Json:
    workshop = Desk()
    workshop.open(Fight.begin(design.state))
    shown = forms.form(workshop, piece)
    fields = [f for f in shown["fields"] if f["name"] not in _UNSET and f["section"] != "This turn"]
    parts = [part for part in shown["parts"] if part["kind"] != Grapple.kind]
    return shown | {"fields": fields, "parts": parts}


def _listed(design: Design, piece: Piece) -> Json:
    carrier = design.state.maybe(piece.aboard, Person)
    name = f"{piece.name} ({carrier.name})" if carrier else piece.name
    return {"id": piece.id, "kind": piece.kind, "label": piece.label, "name": name}


def _card(entry: Json) -> Json:
    try:
        design = _design(entry)
    except RuleError as error:
        return {"name": str(entry.get("name", "A vehicle"))[:80], "problem": str(error)}
    unit, state = design.unit, design.state
    crew = sum(person.acts for person in state.carried(unit, Person))
    names = [weapon.name for weapon in state.every(Weapon)]
    weapons = [f"{names.count(n)} × {n}" if names.count(n) > 1 else n for n in dict.fromkeys(names)]
    # A figure that each fight starts afresh is the same on every card.
    passing = {unit.record.fields[name].label for name in unit.each_fight}
    return {
        "name": unit.name,
        "shape": unit.silhouette(),
        "subtitle": unit.subtitle(),
        "summary": design.summary,
        "figures": [figure for figure in unit.figures(state) if figure["label"] not in passing],
        "load": [*([f"Crew of {crew}"] if crew else []), *(weapons or ["Unarmed"])],
    }
