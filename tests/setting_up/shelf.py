import json
from pathlib import Path

from pyrules.encounter.units import Unit

STOCK = Path(__file__).parents[2] / "web" / "features" / "library" / "stock"


def stock(page, ruleset):
    document = json.loads((STOCK / f"{ruleset}.json").read_text(encoding="utf-8"))
    return {entry["name"]: entry for entry in page.ask("library.stock", document=document)}


def order(entry, side, copies=1):
    return {"entry": entry, "side": side, "copies": copies}


def units(page):
    return {unit.name: unit for unit in page.desk.state.every(Unit) if unit.aboard is None}
