"""The chase track."""

from pyrules.dice import TooHeavy
from pyrules.dice.budget import INSTANT_STEPS
from pyrules.dice.percent import percent
from pyrules.encounter.action import actions_of
from pyrules.encounter.audience import GM, secrecy_of
from pyrules.encounter.rulesets.helm import blocks
from pyrules.encounter.rulesets.helm.chase import chase_check
from pyrules.encounter.rulesets.helm.chase_actions import runners
from pyrules.encounter.rulesets.helm.pursuit import OUTCOMES, Pursuit, running
from pyrules.encounter.rulesets.helm.units import HelmUnit
from pyrules.encounter.state import Encounter
from pyrules.fields import Json
from pyrules.rules.helm import escape_distance

TONES = {"running": "plain", "escaped": "good", "caught": "bad", "ended": "warn"}
# What the unit whose turn it is may do along the way.
TURN_ACTIONS = ("fire", "fire_one", "clear_jam", "spell_repair")


def chase_sheet(state: Encounter, audience: str) -> list[Json]:
    pursuits = state.every(Pursuit)
    sheet = [_track(state, pursuit, audience) for pursuit in pursuits]
    if not running(state):
        how = (
            "Each round, everyone rolls his speed die. A quarry is caught at a gap of 0,"
            " and escapes at 4 times its pursuer's die."
        )
        sheet.append(blocks.text("The chase is over." if pursuits else how))
        return [*sheet, blocks.offer("chase", folded=bool(pursuits)), _pair(state)]
    onward = [blocks.offer(name, folded=False) for name in ("end_turn", "chase_round")]
    return [*_turn(state, audience), *onward, *sheet, _pair(state), blocks.offer("chase_end")]


def _turn(state: Encounter, audience: str) -> list[Json]:
    active = state.active
    if active is None or audience != GM:
        return []
    possible = {action.id for action in actions_of(state, active)}
    offers = [blocks.offer(name, active) for name in TURN_ACTIONS if name in possible]
    return [blocks.heading(f"Round {state.clock.round}: {active.name}'s turn"), *offers]


def _pair(state: Encounter) -> Json:
    """The form for one pursuit, opened on a likely pair."""
    able = runners(state)
    rivals = [other for other in able if other.side != able[0].side] or able[1:]
    pair: Json = {"quarry": able[0].id, "pursuer": rivals[0].id} if rivals else {}
    return blocks.offer("chase_pair", **pair)


def _marker(unit: HelmUnit, *, known: bool) -> Json:
    note = f"d{unit.fastest}" if known else ""
    return {"name": unit.name, "side": unit.side, "shape": unit.silhouette(), "note": note}


def _track(state: Encounter, pursuit: Pursuit, audience: str) -> Json:
    quarry, pursuer = pursuit.ends(state)
    known = audience == GM or not (secrecy_of(state, quarry) or secrecy_of(state, pursuer))
    escape = escape_distance(pursuer.fastest) if known else None
    status = OUTCOMES[pursuit.outcome]
    if pursuit.outcome == "running":
        status = _prospects(state, pursuit) if known else ""
    return {
        "type": "track",
        "behind": _marker(pursuer, known=known),
        "ahead": _marker(quarry, known=known),
        "value": pursuit.gap,
        "goal": escape,
        "caption": f"Gap {pursuit.gap:,}" + (f", escape at {escape:,}" if escape else ""),
        "status": status,
        "tone": TONES[pursuit.outcome],
    }


def _prospects(state: Encounter, pursuit: Pursuit) -> str:
    check = chase_check(state, pursuit)
    if check is None:
        return "Ends with this round: one of them cannot move"
    try:
        ways, total = check.attempt.weights("outcome", INSTANT_STEPS)
    except TooHeavy:
        return ""
    ends = {"caught": "caught", "escaped": "escapes"}
    odds = [f"{words} {percent(ways[end], total)}" for end, words in ends.items() if end in ways]
    return f"This round: {', '.join(odds)}" if odds else "Cannot end this round"
