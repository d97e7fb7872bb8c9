"""What a hit does besides its damage: the GM's calls, and a disabled vehicle's injuries."""

from pyrules.encounter.aboard import step_off
from pyrules.encounter.harm import hurt
from pyrules.encounter.play import Play
from pyrules.encounter.rulesets.helm.people import Character
from pyrules.encounter.rulesets.helm.vehicles import Hull, Ship
from pyrules.encounter.rulesets.helm.weapons import HelmWeapon
from pyrules.rules import helm

MOST_WEAPONS_OFFERED = 6


def cripple(play: Play, hull: Hull) -> None:
    """After a catastrophic hit, the GM may cripple one system."""
    hull = play.now(hull)
    systems = {} if hull.engine_crippled else {"engine": f"The {hull.engine_name}"}
    if isinstance(hull, Ship) and not hull.helm_crippled:
        systems["helm"] = "The helm"
    working = [weapon for weapon in play.state.carried(hull, HelmWeapon) if not weapon.crippled]
    if len(working) > MOST_WEAPONS_OFFERED:
        working = list({(weapon.skill, weapon.arc): weapon for weapon in working}.values())
    systems |= {str(weapon.id): weapon.name for weapon in working[:MOST_WEAPONS_OFFERED]}
    if not (hull.hp and systems):
        return
    choice = play.ask(f"What does the hit cripple on {hull.name}?", {"none": "Nothing", **systems})
    if choice in ("engine", "helm"):
        play.change(hull, **{f"{choice}_crippled": True})
        play.tell("crippled", unit=hull, system=systems[choice].lower())
    elif choice != "none":
        weapon = play.change(play.state.get(int(choice), HelmWeapon), crippled=True)
        play.tell("crippled", unit=hull, system=weapon)


def stagger(play: Play, person: Character) -> None:
    """A person who is hit by a vehicle's weapon is stunned or knocked off, as the GM decides."""
    person = play.now(person)
    if not person.hp:
        return
    off = {} if person.aboard is None else {"off": "Knocked off"}
    choices = {"stunned": "Stunned", **off, "none": "Only hurt"}
    choice = play.ask(f"What does the hit do to {person.name}?", choices)
    if choice == "stunned":
        play.change(person, stunned=True)
        play.tell("stunned", unit=person)
    elif choice == "off":
        hull = play.state.hull(person)
        play.tell("knocked_off", unit=step_off(play, person), vehicle=hull)


def injure_occupants(play: Play, hull: Hull, cause: str) -> None:
    """Ruling: a creature's riders count as its occupants."""
    occupants = [person for person in play.state.carried(hull, Character) if person.hp]
    if occupants:
        play.tell("occupants_hurt", unit=hull)
    injury = helm.disabled.given(occupants=1).chance
    for person in occupants:
        damage = play.roll(injury, f"{person.name}: injury").total
        play.rolls[-1] = play.rolls[-1]._replace(label="injury")
        hurt(play, person, damage, cause)
