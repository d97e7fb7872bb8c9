"""Actions as buttons: what each needs, how likely that is, or why it cannot be used."""

from pyrules.encounter.action import Action, Option, Plan
from pyrules.encounter.piece import Piece, Ref
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit
from pyrules.errors import Refusal
from pyrules.fields import Json
from pyrules.page.odds import charts, headline


def offer(state: Encounter, action: Action, unit: Piece | None, given: Json) -> Json:
    """`given` has the values of its fields as typed, and the height that a move is aimed at."""
    shown: Json = {
        "action": action.id,
        "unit": unit and unit.id,
        "label": action.label,
        "group": action.group,
        "cost": action.cost(state),
        "refusal": None,
        "fields": [],
        "options": [],
        "aim": None,
    }
    given = action.inputs.some(given, typed=True)
    try:
        action.require(state, unit)
        fields = [_field(state, action, unit, name, given) for name in action.asks]
        aim = action.aim(state, unit, given.get("height"))
        options = list(action.options(state, unit))
        if not options and not aim:
            raise Refusal("There is nothing to use it on.")
    except Refusal as refusal:
        return shown | {"refusal": str(refusal)}
    values = {field["name"]: field["value"] for field in fields}
    values = action.inputs.defaults | action.resolve(state, unit, values)
    buttons = [_button(state, action, unit, option, values) for option in options]
    return shown | {"fields": fields, "options": buttons, "aim": aim}


def choices_for(state: Encounter, ref: Ref, owner: Piece | None) -> list[Json]:
    fitting = [piece for piece in state.pieces.values() if ref.fits(owner, piece)]
    if isinstance(owner, Unit):
        ranges, side = state.ranges_from(owner), owner.side

        def likelihood(piece: Piece) -> tuple[bool, bool, bool, int]:
            if not isinstance(piece, Unit):
                return False, False, False, 0
            far = ranges[piece.id if piece.aboard is None else piece.aboard]
            return not piece.hp, piece.side in (side, ""), piece.aboard != owner.aboard, far

        fitting.sort(key=likelihood)
    nobody = [] if ref.nobody is None else [{"value": None, "label": ref.nobody}]
    return nobody + [
        {"value": piece.id, "label": piece.name, "side": getattr(piece, "side", "")}
        for piece in fitting
    ]


def _field(state: Encounter, action: Action, unit: Piece | None, name: str, given: Json) -> Json:
    field = action.inputs.fields[name]
    shown: Json = field.describe() | {"name": name}
    if isinstance(field, Ref):
        shown["choices"] = choices_for(state, field, unit)
        if not shown["choices"]:
            raise Refusal(f"There is no {field.label.lower()} to choose.")
        shown["value"] = shown["choices"][0]["value"]
    return shown | ({"value": given[name]} if name in given else {})


def _button(
    state: Encounter, action: Action, unit: Piece | None, option: Option, values: Json
) -> Json:
    target = option.target
    shown: Json = {
        "label": option.label,
        "row": option.row,
        "chosen": option.chosen,
        "inputs": action.command(unit, option.inputs).inputs,
        "target": target and (target.id if target.aboard is None else target.aboard),
    }
    try:
        plan = action.plan(state, unit, **{**values, **option.inputs})
        return shown | {"refusal": None, "warning": plan.warning} | headline(plan.check)
    except Refusal as refusal:
        return shown | {"refusal": str(refusal), "warning": None} | headline(None)


def preview(plan: Plan, refusal: str | None = None) -> Json:
    modifiers = plan.check.modifiers if plan.check else ()
    return headline(plan.check) | {
        "refusal": refusal,
        "summary": plan.summary,
        "warning": plan.warning,
        "modifiers": [{"label": label, "value": value} for label, value in modifiers if value],
        "marks": plan.marks(),
        "charts": charts(plan.check.attempt, plan.target) if plan.check else [],
        "headings": plan.headings(),
    }
