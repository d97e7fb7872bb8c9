"""Playing the open fight."""

from pyrules.encounter import decide
from pyrules.encounter.action import Command, Plan, find_action, plan_for
from pyrules.encounter.audience import GM
from pyrules.encounter.geometry import COMPASS, Box, bearing, distance, nearest_heading
from pyrules.encounter.units import Placed, Unit
from pyrules.errors import Refusal
from pyrules.fields import Json
from pyrules.page import offers
from pyrules.page.desk import Desk
from pyrules.page.log import PAGE
from pyrules.page.tokens import shows_figures


def _command(command: Json) -> Command:
    return Command(command["action"], command.get("unit"), command.get("inputs") or {})


def select(desk: Desk, unit: int | None) -> None:
    desk.view.selected = unit


def act(desk: Desk, command: Json, *, typed: bool = False) -> int | None:
    """Return the id of the first piece that it adds, if any."""
    before = desk.state
    decision = desk.foresight.decide(before, _command(command), None if typed else desk.dice)
    if decision.events:
        desk.record(decision)
    added = desk.state.pieces.get(before.free_id)
    if isinstance(added, Placed) and added.aboard is None:
        desk.view.selected = added.id
    return added.id if added else None


def foresee(desk: Desk, command: Json) -> None:
    """Get ready for a command that is likely to come next."""
    desk.require_playable()
    if state := desk.foresight.foresee(desk.state, _command(command)):
        desk.view.prepare(state)


def answer(desk: Desk, answer: Json) -> None:
    desk.record(decide.answer(desk.state, answer, desk.dice))


def undo(desk: Desk) -> None:
    desk.fight.undo()


def redo(desk: Desk) -> None:
    desk.fight.redo()


def revisit(desk: Desk, future: int) -> None:
    desk.fight.revisit(future)


def older(desk: Desk) -> None:
    fight, log = desk.fight, desk.view.log
    *_, earliest = fight.lineage()
    if log.ran_out:
        fight.step(earliest.parent)
    log.length += PAGE
    desk.view.refresh()


def offer(desk: Desk, command: Json) -> Json:
    desk.require_playable()
    asked = _command(command)
    return offers.offer(desk.state, *find_action(desk.state, asked), dict(asked.inputs))


def preview(desk: Desk, command: Json) -> Json:
    desk.require_playable()
    try:
        return offers.preview(plan_for(desk.state, _command(command)))
    except Refusal as refusal:
        return offers.preview(Plan(lambda _: None), str(refusal))


def sheet(desk: Desk, sheet: str) -> list[Json]:
    """An "offer" block names an action, and gets its buttons here."""
    blocks = desk.state.rules.sheet(desk.state, sheet, desk.fight.audience)
    playable = desk.fight.audience == GM and not desk.state.pending
    return [
        block | {"offer": offer(desk, block)} if block["type"] == "offer" else block
        for block in blocks
        if playable or block["type"] != "offer"
    ]


def measure(desk: Desk, start: list[int], end: list[int]) -> str:
    """The range between two squares, or between the units that stand on them."""
    state = desk.state
    squares = [Box(x, y, x + 1, y + 1, 0, 5) for x, y in (start, end)]
    units = [
        next((box for piece, box in state.solids if piece.layer == "unit" and box.covers(s)), None)
        for s in squares
    ]
    one, other = units
    length = distance(one, other) if one and other and one != other else distance(*squares)
    return f"{length} {state.rules.length_unit}"


def survey(desk: Desk) -> list[Json]:
    """The board in words, as seen from the selected unit."""
    state, length = desk.state, desk.state.rules.length_unit
    origin = state.maybe(desk.view.selected, Unit) or state.active
    origin = origin and state.hull(origin)
    sentences = []
    for piece in state.every(Placed):
        if piece.aboard is not None:
            continue
        parts = [piece.name]
        if origin and origin.id != piece.id:
            angle = bearing(origin.box, piece.box)
            way = "above or below" if angle is None else f"{COMPASS[nearest_heading(angle)]} of"
            parts.append(f"{distance(origin.box, piece.box)} {length} {way} {origin.name}")
        if isinstance(piece, Unit):
            parts += [piece.side or "neutral", f"facing {COMPASS[piece.heading]}"]
            parts.append(f"height {piece.height} {length}")
            if shows_figures(state, piece, desk.fight.audience):
                parts.append(f"{piece.hp} of {piece.max_hp} HP")
            parts += [badge["text"] for badge in piece.badges(state)]
        sentences.append({"id": piece.id, "text": ", ".join(parts) + "."})
    return sentences
