"""Helm at its largest: a ship of 40 guns and 200 crew fires them all at another."""

import json
import statistics
from collections.abc import Iterator

from playwright.sync_api import Page, Playwright

from bench.device import marked, new_device, settle
from bench.report import Figure
from pyrules.fields import Json
from scripts.built_site import build_if_stale, hosted

GUNS, CREW = 40, 200
BROADSIDES = 15
ACTIONS = "performance.getEntriesByName('action')"


def two_ships_of_the_line() -> Json:
    pieces: list[Json] = [
        {"kind": "settings", "id": 0, "name": "Ships of the line"},
        {"kind": "clock", "id": 1, "name": "Clock", "round": 1, "active": 3},
    ]

    def add(kind: str, name: str, **values: object) -> int:
        pieces.append({"kind": kind, "id": len(pieces) + 1, "name": name, **values})
        return len(pieces)

    for place, (name, side) in enumerate((("Sovereign", "Blue"), ("Leviathan", "Red"))):
        figures = {"size": "titanic", "medium": "water", "max_hp": 5000, "hp": 5000}
        turn = {"initiative": 90 - place, "last_turn": 1 - place, "pilot": len(pieces) + 2}
        ship = add("vehicle", name, side=side, shape="galleon", x=20 + 20 * place, **figures | turn)
        aboard = {"side": side, "aboard": ship}
        add("person", f"{name} captain", station="controls", helm=50, **aboard)
        for number in range(1, CREW):
            station = "deck" if number % 4 == 0 else "inside"
            hand = add("person", f"{name} hand {number}", station=station, hired="crew", **aboard)
            if number <= GUNS:
                add("skill", "Cannon", aboard=hand, xp=250 * number)
                add("weapon", f"Gun {number}", aboard=ship, gunner=hand)
    return {"format": "hard-turn", "version": 1, "ruleset": "helm", "pieces": pieces}


def _painted(page: Page, name: str) -> float:
    before = page.evaluate(f"{ACTIONS}.length")
    page.get_by_role("button", name=name).first.click()
    page.wait_for_function(f"() => {ACTIONS}.length > {before}")
    return float(page.evaluate(f"{ACTIONS}.at(-1).duration"))


def _broadside(page: Page) -> float:
    """One that stops to ask the GM what it cripples is answered, and its slowest paint counts."""
    offer = page.locator(".offer", has_text="Fire all that bears")
    if offer.get_attribute("aria-expanded") == "false":
        offer.click()
    times = [_painted(page, f"Leviathan · {GUNS} shots")]
    while page.get_by_role("region", name="Question").count():
        times.append(_painted(page, "Nothing"))
    return max(times)


def broadside(playwright: Playwright, _runs: int) -> Iterator[Figure]:
    document = json.dumps(two_ships_of_the_line()).encode()
    with hosted(build_if_stale()) as host, new_device(playwright) as page:
        page.goto(f"{host.url}#example=helm")
        marked(page, "rules-ready")
        page.get_by_label("Open file").set_input_files(
            {"name": "ships.json", "mimeType": "application/json", "buffer": document}
        )
        page.get_by_role("heading", name="Ships of the line").wait_for()
        settle(page)
        times = []
        for _ in range(BROADSIDES):
            times.append(_broadside(page))
            # Playing on would leave fewer guns each time, as they jam.
            _painted(page, "Undo")
    name = f"Broadside, {GUNS} guns and {CREW} crew"
    yield Figure(f"{name}, median", statistics.median(times), "ms", at_most=100)
    yield Figure(f"{name}, slowest", max(times), "ms")
