"""A ship's books, as a sheet and as CSV."""

import csv
from io import StringIO

from pyrules.encounter.audience import GM, secrecy_of
from pyrules.encounter.display import figure
from pyrules.encounter.rulesets.helm import blocks
from pyrules.encounter.rulesets.helm.blocks import Cell
from pyrules.encounter.rulesets.helm.crew import crew_of
from pyrules.encounter.rulesets.helm.in_port import payroll_of
from pyrules.encounter.rulesets.helm.ledger import Entry
from pyrules.encounter.rulesets.helm.people import HIRES, Character, skill_sides
from pyrules.encounter.rulesets.helm.vehicles import Hull, Ship
from pyrules.encounter.rulesets.helm.weapons import GunnerSkill, HelmWeapon
from pyrules.encounter.state import Encounter
from pyrules.fields import Json

LEDGER_COLUMNS = ("Week", "Entry", "Who", "GP in", "GP out", "Purse", "XP")
CREW_COLUMNS = ("Name", "Post", "Gunner", "XP", "Shares", "Own GP")
MOST_LINES_SHOWN = 50
ONWARD = "To take the ship and its books to another encounter, choose Keep a vehicle in the menu."
# A spreadsheet would run a cell that starts with one of these as a formula.
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def books_sheet(state: Encounter, page: str, audience: str) -> list[Json]:
    """`page` is a ship's id. Without one, the books open at the ship whose turn it is."""
    hulls = {str(h.id): h for h in state.every(Hull) if audience == GM or not secrecy_of(state, h)}
    if not hulls:
        return [blocks.text("Add a ship to the board, and its books are kept here.")]
    hull = hulls.get(page) or hulls.get(str(state.clock.active)) or next(iter(hulls.values()))
    crew, lines = crew_of(state, hull), ledger_lines(state, hull)
    pages = [{"id": f"books/{key}", "title": other.name} for key, other in hulls.items()]
    figures = [
        figure("Purse", f"{hull.purse:,} GP"),
        figure("Wages a week", f"{payroll_of(state, hull, 1)[1]:,} GP"),
        figure("Week", hull.week),
        figure("HP", f"{hull.hp}/{hull.max_hp}"),
    ]
    keenest: Json = {"person": max(crew, key=lambda person: person.xp).id} if crew else {}
    repairs = ["shipwright"] if isinstance(hull, Ship) else []
    others = ["split", "purse", "weeks", *repairs, "hire", "dismiss"]
    sheet = [
        {"type": "pages", "label": "Ship", "current": f"books/{hull.id}", "pages": pages},
        {"type": "figures", "figures": figures},
        blocks.offer("award_xp", hull),
        blocks.offer("train", hull, **keenest),
        *(blocks.offer(action, hull) for action in others),
    ]
    if crew:
        posts = {weapon.gunner: weapon.name for weapon in state.carried(hull, HelmWeapon)}
        posts[hull.pilot] = "Pilot"
        rows = [_crew_row(state, person, posts.get(person.id, "")) for person in crew]
        sheet.append(blocks.table("Crew", CREW_COLUMNS, rows))
    if lines:
        shown = [[cell or "" for cell in line[:5]] + line[5:6] + [line[6] or ""] for line in lines]
        title = "Entries" if len(lines) <= MOST_LINES_SHOWN else f"Last {MOST_LINES_SHOWN} entries"
        file = {"name": f"{hull.name} books.csv", "mime": "text/csv", "text": as_csv(lines)}
        sheet.append(blocks.table(title, LEDGER_COLUMNS, shown[::-1][:MOST_LINES_SHOWN]))
        sheet.append({"type": "download", "label": "Export as CSV", **file})
    if audience == GM:
        sheet.append(blocks.text(ONWARD))
    return sheet


def _crew_row(state: Encounter, person: Character, post: str) -> list[Cell]:
    duties = [
        HIRES[person.hired] if person.hired != "none" else "",
        post,
        "Shipwright" if person.repair else "",
        "" if person.hp else "Down",
    ]
    dice = [f"{s.name} d{skill_sides(state, s)}" for s in state.carried(person, GunnerSkill)]
    gunner = ", ".join(dice) or f"d{person.gunner}"
    duty = ", ".join(filter(None, duties))
    return [person.name, duty, gunner, person.xp, person.shares, person.gold]


def ledger_lines(state: Encounter, hull: Hull) -> list[list[Cell]]:
    entries = state.carried(hull, Entry)
    return [[e.week, e.what, e.who, e.received, e.paid, e.purse, e.xp] for e in entries]


def as_csv(lines: list[list[Cell]]) -> str:
    """With a byte-order mark, without which Excel would not read it as UTF-8."""
    file = StringIO()
    csv.writer(file).writerows([LEDGER_COLUMNS, *(map(_as_text, line) for line in lines)])
    return f"\ufeff{file.getvalue()}"


def _as_text(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
