"""Falls, and what a wreck does."""

from pyrules.encounter.aboard import come_down
from pyrules.encounter.d20.pieces import D20Unit, D20Vehicle
from pyrules.encounter.harm import hurt
from pyrules.encounter.play import Check, Play
from pyrules.encounter.space import floor_under
from pyrules.encounter.units import Person, Unit
from pyrules.rules import d20


def fall_check(unit: Unit, distance: int, hardness: int | None = None) -> Check:
    attempt = d20.fall.given(
        distance=distance, hardness=unit.soak if hardness is None else hardness
    )
    return Check(attempt, f"{unit.name}: a fall of {distance} ft")


def note_damage(play: Play, *remarks: str) -> None:
    """Put the sum of the damage dice just rolled in the log, with what bears on it."""
    if play.rolls and play.rolls[-1].label == "damage":
        faces = play.rolls[-1].faces
        total = f"{sum(faces)} in all" if len(faces) > 1 else ""
        play.note_dice(", ".join(filter(None, (total, *remarks))))


def note_fall(play: Play, unit: Unit) -> None:
    note_damage(play, f"less hardness {unit.soak}" if unit.soak else "")


def take_fall(play: Play, unit: Unit, distance: int, cause: str) -> None:
    if play.now(unit).hp:
        damage = play.check(fall_check(unit, distance)).damage
        note_fall(play, unit)
        hurt(play, unit, damage, cause)


def touch_down(play: Play, unit: Unit) -> int:
    """Put a unit on whatever is below it, and return how far down that was."""
    distance = come_down(play, unit)
    if isinstance(unit, D20Vehicle) and unit.flies:
        play.change(unit, landed=True)
    return distance


def drop(play: Play, unit: Unit) -> None:
    """Whatever has nothing under it, and does not fly, falls."""
    unit = play.now(unit)
    flying = isinstance(unit, D20Vehicle) and unit.airborne
    if not flying and unit.height > floor_under(play.state, unit):
        distance = touch_down(play, unit)
        play.tell("falls", unit=unit, distance=distance)
        take_fall(play, unit, distance, "crash")


def wreck(play: Play, vehicle: D20Vehicle) -> None:
    """Ruling: a disabled flyer drops at once, and one roll for that fall hurts all aboard."""
    if not vehicle.airborne:
        return
    distance = touch_down(play, vehicle)
    aboard = [person for person in play.state.carried(vehicle, Person) if person.hp]
    damage = play.check(fall_check(vehicle, distance, 0)).damage if aboard else 0
    play.tell("wreck_falls", unit=vehicle, distance=distance)
    for person in aboard:
        hurt(play, person, max(0, damage - person.soak), "crash")


def match_height(play: Play, vehicle: D20Vehicle, before: D20Unit | None) -> None:
    """Keep "on the ground" and the height in step, whichever of them the GM changed."""
    if not vehicle.flies:
        # A new vehicle starts at a flyer's height.
        if before is None or (isinstance(before, D20Vehicle) and before.flies):
            come_down(play, vehicle)
        play.change(vehicle, landed=False)
    elif isinstance(before, D20Vehicle) and vehicle.landed and not before.landed:
        come_down(play, vehicle)
    elif not vehicle.height:
        play.change(vehicle, landed=True)
    elif vehicle.height > floor_under(play.state, vehicle):
        play.change(vehicle, landed=False)
