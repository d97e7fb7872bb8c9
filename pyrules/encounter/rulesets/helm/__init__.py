"""Helm: ships and dragons, with dice of any size; chases; and the ship's books."""

from pyrules.encounter.piece import Piece
from pyrules.encounter.play import Play
from pyrules.encounter.ruleset import RuleSet
from pyrules.encounter.rulesets.helm import books, chase_actions, experience, in_port
from pyrules.encounter.rulesets.helm.acting import require_action, steerer_of
from pyrules.encounter.rulesets.helm.adrift import drift, drift_warning
from pyrules.encounter.rulesets.helm.chase import is_last_turn, run_round
from pyrules.encounter.rulesets.helm.checks import BreakFree, CallForRoll
from pyrules.encounter.rulesets.helm.collisions import CallCrash, CrashInto
from pyrules.encounter.rulesets.helm.crew import (
    BoardAlongside,
    ClearJam,
    RepairBySpell,
    Straps,
    TakeTheHelm,
)
from pyrules.encounter.rulesets.helm.gunnery import Broadside, FireOne
from pyrules.encounter.rulesets.helm.ledger import Entry, reconcile
from pyrules.encounter.rulesets.helm.movement import Move, RollOtherSpeed, RollSpeed
from pyrules.encounter.rulesets.helm.people import Character
from pyrules.encounter.rulesets.helm.pursuit import Pursuit, running
from pyrules.encounter.rulesets.helm.ramming import Ram
from pyrules.encounter.rulesets.helm.settings import HelmObstacle, HelmSettings
from pyrules.encounter.rulesets.helm.units import HelmUnit
from pyrules.encounter.rulesets.helm.vehicles import Actor, Creature, Hull, Ship
from pyrules.encounter.rulesets.helm.weapons import GunnerSkill, HelmWeapon
from pyrules.encounter.rulesets.helm.wording import WORDING
from pyrules.encounter.rulesets.helm.wounds import injure_occupants
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit, Vehicle
from pyrules.fields import Json


class Helm(RuleSet):
    id = "helm"
    title = "Helm"
    summary = "Ships and dragons with dice of any size: broadsides, rams, chases and payroll."
    length_unit = "units"
    initiative_die = 100
    effort_names = dict.fromkeys(("move", "standard"), "an action")

    def takes_turns(self, state: Encounter, unit: Unit) -> bool:
        adrift = isinstance(unit, HelmUnit) and unit.aboard is None and unit.is_adrift(state)
        return (adrift and not state.has_fled(unit)) or super().takes_turns(state, unit)

    def pilot_of(self, state: Encounter, vehicle: Vehicle) -> Unit:
        return steerer_of(state, state.get(vehicle.id, Hull))

    def require_effort(self, state: Encounter, unit: Unit, effort: str) -> None:
        require_action(state, unit)

    def spend(self, play: Play, unit: Unit, effort: str) -> None:
        play.change(unit, acted=True)

    def end_turn(self, play: Play, unit: Unit) -> None:
        drift(play, play.state.get(unit.id, HelmUnit))
        crew = filter(play.state.is_crew, play.state.carried(unit, Character))
        for actor in (play.now(unit), *crew):
            if isinstance(actor, Actor) and actor.stunned:
                play.change(actor, stunned=False)
                play.tell("recovers" if actor.hp else "upkeep", unit=actor)
        if running(play.state) and is_last_turn(play.state):
            run_round(play)

    def end_turn_warning(self, state: Encounter, unit: Unit) -> str | None:
        return drift_warning(state, state.get(unit.id, HelmUnit))

    def disabled(self, play: Play, unit: Unit, cause: str) -> None:
        if not isinstance(unit, Hull):
            return
        hull = play.change(unit, sinking=0)
        injure_occupants(play, hull, cause)
        if hull.is_falling(play.state):
            play.tell("starts_falling", unit=hull)
        elif hull.is_sinking or hull.is_runaway:
            play.tell("starts_sinking" if hull.is_sinking else "starts_running", unit=hull)

    def edited(self, play: Play, before: Piece | None, after: Piece) -> None:
        if isinstance(before, Hull) and isinstance(after, Hull) and before.purse != after.purse:
            reconcile(play, after)

    def sheets(self, state: Encounter) -> list[Json]:
        return [
            {"id": "chase", "title": "Chase", "icon": "speed"},
            {"id": "books", "title": "Books", "icon": "coins"},
        ]

    def sheet(self, state: Encounter, sheet: str, audience: str) -> list[Json]:
        name, _, page = sheet.partition("/")
        if name == "chase":
            from pyrules.encounter.rulesets.helm.chase_sheet import chase_sheet

            return chase_sheet(state, audience)
        if name == "books":
            from pyrules.encounter.rulesets.helm.books_sheet import books_sheet

            return books_sheet(state, page, audience)
        return super().sheet(state, sheet, audience)


RULES = Helm(
    (
        HelmSettings,
        Ship,
        Creature,
        Character,
        HelmWeapon,
        GunnerSkill,
        HelmObstacle,
        Pursuit,
        Entry,
    ),
    (
        BreakFree(),
        RollSpeed(),
        RollOtherSpeed(),
        Move(),
        Ram(),
        CrashInto(),
        Broadside(),
        FireOne(),
        ClearJam(),
        RepairBySpell(),
        TakeTheHelm(),
        Straps(),
        BoardAlongside(),
        CallForRoll(),
        CallCrash(),
        *chase_actions.ACTIONS,
        *experience.ACTIONS,
        *books.ACTIONS,
        *in_port.ACTIONS,
    ),
    WORDING,
)
