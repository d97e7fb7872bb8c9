"""Stunts: recover, fly to the best place, spend the stunts that the move allows, and shoot."""

from collections.abc import Iterator
from itertools import chain
from math import fsum

from pyrules.autopilot import odds
from pyrules.autopilot.moves import CORNERED, Demands, Move, moves
from pyrules.autopilot.outlook import Outlook, Spot
from pyrules.autopilot.stops import stops
from pyrules.autopilot.tactics.d20 import SPARED_PER_POINT, Choice, D20Tactician
from pyrules.autopilot.turn import Turn
from pyrules.autopilot.ways import crosses
from pyrules.encounter.aboard import at_controls
from pyrules.encounter.d20.budget import movement_left
from pyrules.encounter.d20.falling import fall_check
from pyrules.encounter.d20.pieces import MOVES_PER_TURN
from pyrules.encounter.d20.stall import coming_fall
from pyrules.encounter.d20.turning import SIGNS
from pyrules.encounter.geometry import SQUARE, STEPS, step_halves, turned
from pyrules.encounter.open_sky import open_route
from pyrules.encounter.reach import Leg
from pyrules.encounter.rulesets.stunts.flight import Slope, reach_on, steering_of
from pyrules.encounter.rulesets.stunts.pieces import StuntsWeapon, Vessel
from pyrules.encounter.rulesets.stunts.shake_loose import unsecured
from pyrules.encounter.rulesets.stunts.stunt import pilot_of
from pyrules.encounter.space import run_straight
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit, Weapon
from pyrules.errors import Refusal

# What it is reckoned to cost to lose control, and to use a stunt for a turn and not for a dodge.
LOST_CONTROL = 1.0
NO_DODGE = 0.1


def vessel_of(turn: Turn) -> Vessel:
    return turn.state.get(turn.unit.id, Vessel)


class StuntPilot(D20Tactician):
    def drive(self, turn: Turn) -> None:
        self.recover(turn)
        outlook = Outlook(turn, self)
        own = self.weapons_fired_by(outlook, vessel_of(turn).pilot)
        # A second try at a grapple would cost the pilot his shot.
        if not any(outlook.shots_here[slot] for slot in own):
            self.attempt(turn, "break_grapple", turn.unit, "tries again")
        weapons = outlook.weapons
        self.mind_traffic(outlook)
        if turn.allows("move", turn.unit) and not self.ram(outlook):
            weapons = self.fly(outlook, own)
        self.keep_flying(outlook, own)
        self.stunt(outlook)
        self.fire_all(outlook, weapons)
        self.stunt(outlook)

    def can_ram(self, state: Encounter, unit: Unit, target: Unit) -> bool:
        if not (isinstance(unit, Vessel) and at_controls(state, unit) and target.aboard is None):
            return False
        run_up = MOVES_PER_TURN * unit.speed - SQUARE
        meets = unit.flies or target.height < unit.box.top
        return meets and run_up > 0 and odds.harm_dealt(fall_check(target, run_up).attempt) > 0

    def mind_traffic(self, outlook: Outlook) -> None:
        """A flyer that can neither hover nor turn on the spot stalls if it is hemmed in."""
        vessel = vessel_of(outlook.turn)
        if vessel.min_speed and not vessel.handling.spot_turn and not outlook.charging:
            own = vessel.box
            outlook.errand.beware_of(
                box
                for piece, box in outlook.turn.state.solids
                if isinstance(piece, Unit)
                and piece.id != vessel.id
                and box.bottom < own.top + 2 * SQUARE
                and own.bottom - 2 * SQUARE < box.top
            )

    def recover(self, turn: Turn) -> None:
        self.attempt(turn, "pull_out", turn.unit, "tries to pull out of the stall")
        while self.attempt(turn, "regain_control", turn.unit, "tries to regain control"):
            pass
        self.attempt(turn, "break_grapple", turn.unit, "tries to break the grapple")
        self.attempt(turn, "take_off", turn.unit, "takes off")

    def fire(self, outlook: Outlook, weapon: Weapon) -> bool:
        if super().fire(outlook, weapon):
            return True
        turn = outlook.turn
        carrier, gun = turn.state.get(weapon.aboard, Unit), turn.state.get(weapon.id, StuntsWeapon)
        if not (gun.needs_lock and turn.allows("lock", carrier)):
            return False
        plans = [(turn.plan("lock", carrier, weapon=gun, target=t), t) for t in outlook.targets()]
        locks = [(odds.success(p.check) * outlook.stake_of(t), p, t) for p, t in plans if p]
        if not locks:
            return False
        _, plan, target = max(locks, key=lambda lock: lock[0])
        reason = f"locks on {target.name}{odds.quoted(plan.check)}"
        return turn.take("lock", carrier, reason, weapon=gun, target=target)

    def fly(self, outlook: Outlook, own: tuple[int, ...]) -> list[Weapon]:
        """`own` are the pilot's weapons. Return those of all that have yet to fire."""
        turn, vessel = outlook.turn, vessel_of(outlook.turn)
        near, far = movement_left(vessel, pilot_of(turn.state, vessel))
        if outlook.charging and self.line_up(outlook, near, far):
            return outlook.weapons
        barred: tuple[int, ...] = ()
        ranked = self.ways_to_fly(outlook, near, barred, self.swings(outlook))
        best = next(ranked, None)
        # A second move action costs the pilot his shot, so it is for when there is far to go.
        if far > near and (best is None or self.is_far_off(outlook, best, own)):
            longer = self.ways_to_fly(outlook, far, own, {})
            if (other := next(longer, None)) and (best is None or other.worth > best.worth):
                best, ranked, barred = other, longer, own
        if best is None:
            return outlook.weapons
        weapons = self.fire_before(outlook, best, outlook.weapons, barred)
        self.go(outlook, "move", chain([best], ranked))
        return weapons

    def is_far_off(self, outlook: Outlook, move: Move, own: tuple[int, ...]) -> bool:
        if outlook.errand.way or outlook.charging:
            return True
        shots = [
            max(pair)
            for pair in zip(outlook.shots_here, move.spot.shots(move.spot.aim), strict=True)
        ]
        return bool(outlook.foes) and fsum(shots[s] for s in own or range(len(shots))) < 0.4

    def leg_for(self, outlook: Outlook, feet: int) -> Leg:
        """It changes height towards its quarry's, by as much as leaves it ground to cover."""
        state, vessel, quarry = outlook.turn.state, vessel_of(outlook.turn), outlook.quarry
        gap = quarry.box.bottom - vessel.height if quarry and not outlook.errand.reason else 0
        slack = (vessel.span - 1) * SQUARE if outlook.charging else 25
        gap = max(gap, SQUARE - vessel.height) if abs(gap) > slack and vessel.airborne else 0
        for most in (60, 30, 15, 5) if gap else ():
            leg = self.leg_rising(outlook, max(-most, min(most, gap)), feet)
            if leg and leg.longest >= max(leg.shortest + 2, feet // SQUARE * 2 // 3):
                return leg
        return reach_on(state, Slope(vessel, 0), feet).leg

    def leg_rising(self, outlook: Outlook, rise: int, feet: int) -> Leg | None:
        try:
            return reach_on(outlook.turn.state, Slope(vessel_of(outlook.turn), rise), feet).leg
        except Refusal:
            return None

    def demands(self, vessel: Vessel) -> Demands:
        short = max(0, vessel.min_speed - vessel.moved) if vessel.airborne else 0
        steering = steering_of(vessel)
        # Room to turn about in. What can hover or stop needs less, but may yet have to turn.
        room = 0 if steering.most >= 180 else steering.after * 180 // steering.turn + vessel.span
        return Demands(-(-short // SQUARE), room)

    def ways_to_fly(
        self,
        outlook: Outlook,
        feet: int,
        barred: tuple[int, ...],
        swings: dict[float, tuple[float, float]],
    ) -> Iterator[Move]:
        vessel = vessel_of(outlook.turn)
        demands = self.demands(vessel)._replace(barred=barred, swings=swings)
        leg = self.leg_for(outlook, feet)
        yield from moves(outlook, leg, demands)
        # With the way ahead blocked, it may get over or under.
        for rise in (0, 20, -20):
            if rise != leg.rise and (other := self.leg_rising(outlook, rise, feet)):
                yield from moves(outlook, other, demands)

    def keep_flying(self, outlook: Outlook, own: tuple[int, ...]) -> None:
        """With a stall coming, turn hard towards open air, and go on."""
        turn = outlook.turn
        for _ in range(2):
            vessel = vessel_of(turn)
            if not (coming_fall(turn.state, vessel) and turn.allows("move", vessel)):
                return
            feet = movement_left(vessel, pilot_of(turn.state, vessel))[1]
            if self.go(outlook, "move", self.ways_to_fly(outlook, feet, own, {})):
                return
            self.turn_to_open_air(turn, vessel, feet)

    def turn_to_open_air(self, turn: Turn, vessel: Vessel, feet: int) -> None:
        for option in sorted(turn.options("hard_turn", vessel), key=lambda o: o.inputs["degrees"]):
            degrees = option.inputs["degrees"] * SIGNS[option.inputs["direction"]]
            run = run_straight(turn.state, vessel, turned(vessel.heading, degrees), feet)
            if run.length >= vessel.min_speed:
                turn.take("hard_turn", vessel, "turns hard so as not to stall", **option.inputs)
                return

    def ram(self, outlook: Outlook) -> bool:
        """Ram what lies straight ahead, if that is an enemy and does better than the guns."""
        turn, vessel = outlook.turn, vessel_of(outlook.turn)
        feet = movement_left(vessel, pilot_of(turn.state, vessel))[1]
        if not (self.faces_foe(outlook, vessel, feet) and turn.allows("ram", vessel)):
            return False
        plan = turn.plan("ram", vessel)
        target = plan and plan.target
        if not (plan and plan.check and target and target.id in (e.id for e in outlook.enemies)):
            return False
        own_fall = fall_check(vessel, plan.check.attempt.inputs["distance"])
        loss = odds.harm_dealt(own_fall.attempt, vessel.hp) / vessel.hp * outlook.stake
        gain = self.harm_worth(outlook, plan.check, target)
        stalls = vessel.airborne and plan.check.attempt.inputs["distance"] < vessel.min_speed
        if stalls or not gain:
            return False
        if not outlook.charging and gain - loss * outlook.temperament.fragility < 1:
            return False
        return turn.take("ram", vessel, f"rams {target.name}")

    def faces_foe(self, outlook: Outlook, place: Unit, feet: int) -> bool:
        (dx, dy), own = STEPS[place.heading], place.box
        steps = feet // SQUARE * 2 // step_halves(place.heading)
        line = ((place.x, place.y), (place.x + dx * steps, place.y + dy * steps))
        return any(
            foe.box.bottom < own.top
            and own.bottom < foe.box.top
            and crosses(foe.box, place.span, *line)
            for foe in outlook.foes
        )

    def line_up(self, outlook: Outlook, near: int, far: int) -> bool:
        """Spend one move action on a run-up, the longer the better, and the other on the ram."""
        turn, vessel = outlook.turn, vessel_of(outlook.turn)
        leg = self.leg_for(outlook, near)
        places = [
            vessel.but(x=vessel.x + dx, y=vessel.y + dy, height=vessel.height + leg.rise, heading=h)
            for dx, dy, headings in stops(leg, vessel.heading, self.demands(vessel).least)
            for h in headings
        ]
        routes = [
            open_route(turn.state, vessel, leg, place.x, place.y, place.heading)
            for place in places
            if self.faces_foe(outlook, place, far - near) and not turn.state.has_fled(place)
        ]
        route = max(filter(None, routes), key=lambda route: route.covered, default=None)
        if route is None or far == near:
            return False
        end = route.places[-1]
        place = {"x": end.x, "y": end.y, "height": end.height, "heading": end.heading}
        if not turn.take("move", vessel, "takes a run-up", **place):
            return False
        if turn.allows("move", vessel):
            self.ram(outlook)
        return True

    def swings(self, outlook: Outlook) -> dict[float, tuple[float, float]]:
        turn = outlook.turn
        swings: dict[float, tuple[float, float]] = {}
        aimed = any(any(gun.sectors_off) for foe in outlook.foes for gun in foe.guns)
        if aimed and turn.allows("hard_turn", turn.unit):
            for degrees in (45, 90, 135, 180):
                if plan := turn.plan("hard_turn", turn.unit, degrees=degrees, direction="left"):
                    risk = odds.disaster(plan.check) * LOST_CONTROL * outlook.temperament.prudence
                    swings[degrees] = odds.success(plan.check), risk + NO_DODGE
        return swings

    def stunt(self, outlook: Outlook) -> bool:
        """Fly the stunt that gains most for its risk, if any does."""
        turn, vessel = outlook.turn, vessel_of(outlook.turn)
        if not turn.allows("hard_turn", vessel):
            return False
        spot = outlook.at(vessel.x, vessel.y, vessel.height)
        errand = outlook.errand
        runaway = errand.crowding(
            vessel.x, vessel.y, vessel.heading, vessel.runaway_speed // SQUARE
        )
        loss = (LOST_CONTROL + CORNERED * runaway) * outlook.temperament.prudence
        best = max(
            [
                Choice(0.01),
                *self.hard_turns(outlook, spot, loss),
                *self.dodges(outlook, spot.danger, loss),
                *self.shakes(outlook),
            ],
            key=lambda stunt: stunt.worth,
        )
        return bool(best.action) and turn.take(best.action, vessel, best.reason, **best.inputs)

    def hard_turns(self, outlook: Outlook, spot: Spot, loss: float) -> Iterator[Choice]:
        turn, vessel, errand = outlook.turn, vessel_of(outlook.turn), outlook.errand
        room, known = self.demands(vessel).room, {}

        def worth(heading: int) -> float:
            if heading not in known:
                crowding = errand.crowding(vessel.x, vessel.y, heading, room)
                bearing = errand.bearing(vessel.x, vessel.y, heading)
                known[heading] = spot.worth(heading) + bearing - CORNERED * crowding
            return known[heading]

        present = worth(vessel.heading)
        cornered = errand.way or errand.crowding(vessel.x, vessel.y, vessel.heading, room)
        heading = max(STEPS, key=worth) if cornered else spot.aim
        if worth(heading) <= present + NO_DODGE / 2:
            return
        right = (heading - vessel.heading) % 360
        direction, degrees = ("right", right) if right <= 180 else ("left", 360 - right)
        inputs = {"degrees": degrees, "direction": direction}
        if (plan := turn.plan("hard_turn", vessel, **inputs)) and plan.check:
            mean = fsum(
                chance * worth(turned(vessel.heading, SIGNS[direction] * made))
                for made, chance in odds.chances(plan.check, "turned")
            )
            reason = f"makes a Hard Turn of {degrees}°{odds.quoted(plan.check)}"
            yield Choice(
                mean - present - odds.disaster(plan.check) * loss, "hard_turn", reason, inputs
            )

    def dodges(self, outlook: Outlook, danger: float, loss: float) -> Iterator[Choice]:
        turn, vessel = outlook.turn, vessel_of(outlook.turn)
        locked = any(weapon.lock == vessel.id for weapon in turn.state.every(StuntsWeapon))
        for option in turn.options("complex_stunt", vessel) if danger else ():
            points = option.inputs["dodge"] - vessel.dodge
            plan = turn.plan("complex_stunt", vessel, **option.inputs) if points > 0 else None
            if plan:
                spared = danger * SPARED_PER_POINT * (points + 2 * locked)
                worth = odds.success(plan.check) * spared - odds.disaster(plan.check) * loss
                if worth < 0:
                    return
                reason = f"dodges for {option.label}{odds.quoted(plan.check)}"
                yield Choice(worth, "complex_stunt", reason, dict(option.inputs))

    def shakes(self, outlook: Outlook) -> Iterator[Choice]:
        """Only if it cannot throw off any of its own."""
        turn, vessel = outlook.turn, vessel_of(outlook.turn)
        riders = [rider for rider in unsecured(turn.state, vessel) if rider.hp]
        outside = [rider.side != vessel.side for rider in riders if rider.station == "outside"]
        if outside and all(outside) and (plan := turn.plan("shake_loose", vessel)):
            reason = f"tries to shake off its boarders{odds.quoted(plan.check)}"
            yield Choice(odds.success(plan.check), "shake_loose", reason)


TACTICIAN = StuntPilot()
