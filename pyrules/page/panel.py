"""The panel of the selected unit."""

from pyrules.encounter.aboard import roles
from pyrules.encounter.action import actions_of
from pyrules.encounter.state import Encounter
from pyrules.encounter.terrain import Terrain
from pyrules.encounter.turns import has_turn
from pyrules.encounter.units import Person, Placed, Unit
from pyrules.fields import Json
from pyrules.page.offers import offer
from pyrules.page.tokens import shows_figures

GROUP_ORDER = ("Move", "Weapons", "*", "Crew", "GM")


def _place_of(group: str) -> tuple[int, str]:
    """A rule set's own groups stand at the star."""
    return GROUP_ORDER.index(group if group in GROUP_ORDER else "*"), group


def panel(state: Encounter, piece: Placed, audience: str, *, playable: bool) -> Json:
    actions = sorted(actions_of(state, piece), key=lambda action: _place_of(action.group))
    carrier = state.pieces.get(piece.aboard)
    shown: Json = {
        "id": piece.id,
        "name": piece.name,
        "side": "",
        "subtitle": (piece.caption() or piece.label) if isinstance(piece, Terrain) else "",
        "aboard": carrier and {"id": carrier.id, "name": carrier.name},
        "figures": [],
        "budget": [],
        "badges": [],
        "crew": [],
        "offers": [offer(state, action, piece, {}) for action in actions] if playable else [],
        "marks": [],
    }
    if isinstance(piece, Unit):
        doing = roles(state, state.hull(piece))
        crew = state.carried(piece, Person)
        shown |= {
            "side": piece.side,
            "subtitle": doing.get(piece.id, "On foot") if isinstance(piece, Person) else "",
            "badges": piece.badges(state),
            "crew": [_crewman(state, person, doing[person.id]) for person in crew],
        }
        if shows_figures(state, piece, audience):
            shown |= {"figures": piece.figures(state), "marks": piece.arcs(state)}
            if not isinstance(piece, Person):
                shown["subtitle"] = piece.subtitle()
            if has_turn(state, piece):
                shown["budget"] = piece.budget(state)
    return shown


def _crewman(state: Encounter, person: Person, role: str) -> Json:
    who = {"id": person.id, "name": person.name, "side": person.side}
    return who | {"role": role, "badges": person.badges(state)}
