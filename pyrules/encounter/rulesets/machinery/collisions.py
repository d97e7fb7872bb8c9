"""Hitting things by accident."""

from pyrules.encounter.d20.falling import note_damage, take_fall, touch_down
from pyrules.encounter.geometry import SQUARE, Box, distance
from pyrules.encounter.harm import hurt
from pyrules.encounter.play import Check, Play
from pyrules.encounter.rulesets.machinery.course import things_in
from pyrules.encounter.rulesets.machinery.manoeuvre import go, halt
from pyrules.encounter.rulesets.machinery.pieces import SLOWING, Machine
from pyrules.encounter.rulesets.machinery.terrain import Gap, Hazard
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Person, Placed, Unit
from pyrules.rules import machinery
from pyrules.rules.machinery_tables import MISHAPS, STONE_HARDNESS


def _hardness_of(other: Placed | None) -> int:
    """Ruling: the ground and walls are stone, and a person has no hardness."""
    if isinstance(other, Hazard | Machine):
        return other.hardness
    return 0 if isinstance(other, Person) else STONE_HARDNESS


def note_impact(play: Play, machine: Machine, other: Placed | None, speeds: str = "") -> None:
    """Say in the log what the dice came to, and whose hardness comes off."""
    own, theirs, remark = machine.hardness, _hardness_of(other), "no hardness comes off"
    if own > theirs:
        remark = f"less hardness {own} for {machine.name}"
    elif theirs > own and isinstance(other, Unit):
        remark = f"less hardness {theirs} for {other.name}"
    note_damage(play, speeds, remark)


def collision_check(machine: Machine, other: Placed | None) -> Check:
    """Ruling: it counts the speed at which the machine is going, however soon the move ends."""
    attempt = machinery.collision.given(
        speed=machine.going, hardness=machine.hardness, object_hardness=_hardness_of(other)
    )
    return Check(attempt, f"{machine.name}: collision at speed {machine.going}")


def collide(play: Play, machine: Machine, other: Placed | None, cause: str) -> None:
    """A crash that ends the move. None is the ground. One roll hurts both."""
    machine = play.now(machine)
    halt(play, machine)
    _impact(play, machine, other, cause)
    if machine.mishap in SLOWING and play.now(machine).hp:
        play.reset(machine, "mishap")
        play.tell("mishap_over", unit=machine, mishap=MISHAPS[machine.mishap].label)


def _impact(play: Play, machine: Machine, other: Placed | None, cause: str) -> None:
    result = play.check(collision_check(machine, other))
    note_impact(play, machine, other)
    if other is None:
        play.tell("hits_ground", unit=machine, speed=machine.going)
    else:
        kind = "hits_gap" if isinstance(other, Gap) else "collides"
        play.tell(kind, unit=machine, target=other, speed=machine.going)
    if isinstance(other, Unit):
        hurt(play, other, result.damage_to_object, cause)
    hurt(play, machine, result.damage, cause)
    if play.now(machine).airborne:
        fall = touch_down(play, machine)
        play.tell("falls", unit=machine, distance=fall)
        take_fall(play, machine, fall, cause)


def hit_hazard(play: Play, machine: Machine, hazard: Hazard, cause: str) -> bool:
    """Ruling: a hazard stops only a flyer, a skid or a wild spin. True if the machine goes on."""
    machine = play.now(machine)
    if machine.airborne or machine.mishap in SLOWING:
        collide(play, machine, hazard, cause)
        return False
    _impact(play, machine, hazard, cause)
    return play.now(machine).hp > 0


def crash(play: Play, machine: Machine) -> None:
    """The mishap Collision: the nearest object within what is left of its move, or the ground."""
    machine = play.now(machine)
    places, other = _way_to_nearest(play.state, machine)
    if go(play, machine, places):
        collide(play, machine, other, "mishap")


def _way_to_nearest(state: Encounter, machine: Machine) -> tuple[list[Machine], Placed | None]:
    if not machine.going or state.grapples_on(machine):
        return [], None
    here, feet = machine.box, max(0, machine.going - machine.moved) + SQUARE
    far = feet // SQUARE
    around = Box(here.west - far, here.north - far, here.east + far, here.south + far, *here[4:])
    things = things_in(state, machine, around)
    objects = [box for p, box in things if not isinstance(p, Gap) and distance(here, box) <= feet]
    if not objects:
        return [], None
    goal = min(objects, key=lambda box: distance(here, box))
    place, places = machine, list[Machine]()
    while True:
        box = place.box
        dx = (box.east <= goal.west) - (goal.east <= box.west)
        dy = (box.south <= goal.north) - (goal.south <= box.north)
        place = place.but(x=place.x + dx, y=place.y + dy, moved=place.moved + SQUARE)
        if met := next((piece for piece, room in things if place.box.overlaps(room)), None):
            return places, met
        places.append(place)
