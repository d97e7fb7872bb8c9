"""Random encounters: mirrored ones to measure the autopilot, and wild ones to break the engine."""

from collections.abc import Callable
from random import Random

from pyrules.encounter.geometry import STEPS
from pyrules.encounter.integrity import is_solid
from pyrules.encounter.piece import Piece
from pyrules.encounter.ruleset import find_ruleset
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Placed
from pyrules.fields import Json

SIDES = ("Red", "Blue", "Green")
# A vehicle's values, then those of its pilot, then each weapon's with those of its gunner.
Design = tuple[Json, Json, list[tuple[Json, Json | None]]]


def d20_design(rng: Random) -> Design:
    hp, attack = rng.randrange(25, 70), rng.randrange(4, 9)
    hull = {
        "max_hp": hp,
        "hp": hp,
        "size": rng.choice(["large", "large", "huge", "huge", "gargantuan"]),
        "ac": rng.randrange(10, 17),
        "hardness": rng.randrange(6),
        "speed": rng.choice([40, 50, 60, 70, 80]),
    }

    def gun(arcs: list[str]) -> Json:
        damage = rng.choice(["2d6+2", "3d6", "3d8", "4d6"])
        return {"damage": damage, "increment": rng.choice([40, 60, 80]), "arc": rng.choice(arcs)}

    fixed = (gun(["front"]) | {"fixed": True}, None)
    crewed = (gun(["all", "all", "front", "left", "right", "rear"]), {"attack": attack})
    return hull, {"attack": attack}, rng.choice([[fixed], [fixed], [crewed], [fixed, crewed]])


def stunts_design(rng: Random) -> Design:
    hull, pilot, guns = d20_design(rng)
    handling = rng.choice(["perfect", "good", "average", "average", "poor", "clumsy"])
    hull |= {"maneuverability": handling, "height": rng.randrange(60, 130, 10)}
    if rng.random() < 0.15:
        guns[0][0].update(needs_lock=True, damage="6d6")
    return hull, pilot | {"pilot_skill": rng.randrange(6, 17)}, guns


def machinery_design(rng: Random) -> Design:
    hull, pilot, guns = d20_design(rng)
    if rng.random() < 0.25:
        hull |= {"flies": True, "hovers": rng.random() < 0.5, "height": rng.choice([20, 40])}
    return hull, pilot | {"disable_device": rng.randrange(6, 17)}, guns


def helm_design(rng: Random) -> Design:
    hp, die = rng.randrange(60, 150, 10), rng.choice([30, 40, 50])
    hull = {
        "max_hp": hp,
        "hp": hp,
        "size": rng.choice(["dragon", "giant", "giant", "great_giant"]),
        "armor": rng.randrange(5, 10),
        "top_speed": rng.randrange(30, 100, 10),
        "height": rng.randrange(40, 90, 10),
    }

    def gun(arcs: list[str]) -> Json:
        limits = {"range": rng.choice([60, 80, 100, 120]), "reload": int(rng.random() < 0.2)}
        return {"arc": rng.choice(arcs), **limits}

    guns: list[tuple[Json, Json | None]] = [(gun(["front", "all"]) | {"fixed": True}, None)]
    guns += [
        (gun(["all", "front", "left", "right"]), {"gunner": die}) for _ in range(rng.randrange(3))
    ]
    return hull, {"helm": rng.choice([30, 40, 50]), "gunner": die}, guns


DESIGNS: dict[str, Callable[[Random], Design]] = {
    "stunts": stunts_design,
    "machinery": machinery_design,
    "helm": helm_design,
}


class Board:
    def __init__(self, ruleset: str, columns: int, rows: int) -> None:
        self.rules, self.columns, self.rows = find_ruleset(ruleset), columns, rows
        empty = Encounter.empty(self.rules, "Trial")
        self.pieces: list[Piece] = [empty.settings.but(columns=columns, rows=rows), empty.clock]

    def make(self, kind: str, **values: object) -> Piece:
        number = len(self.pieces) + 1
        cls = self.rules.kinds[kind]
        return cls(**cls.record.read({"id": number, "name": f"{kind} {number}", **values}))

    def add(self, kind: str, **values: object) -> int:
        self.pieces.append(self.make(kind, **values))
        return self.pieces[-1].id

    def has_room(self, kind: str, values: Json) -> bool:
        piece = self.make(kind, **values)
        assert isinstance(piece, Placed)
        placed = (other for other in self.pieces if isinstance(other, Placed) and is_solid(other))
        return not any(piece.box.covers(other.box) for other in placed)

    def reflected(self, kind: str, values: Json) -> Json:
        """The same, after half a turn of the board."""
        piece = self.make(kind, **values)
        assert isinstance(piece, Placed)
        turned = {"heading": (values["heading"] + 180) % 360} if "heading" in values else {}
        return (
            values | {"x": self.columns - piece.box.east, "y": self.rows - piece.box.south} | turned
        )

    def launch(self, side: str, hull: Json, design: Design, kind: str = "vehicle") -> int:
        _, pilot, guns = design
        vehicle = self.add(kind, **hull, side=side, pilot=len(self.pieces) + 2)
        self.add("person", **pilot, side=side, aboard=vehicle, station="controls", secured=True)
        for gun, gunner in guns:
            manned = gunner and self.add("person", **gunner, side=side, aboard=vehicle)
            self.add("weapon", **gun, aboard=vehicle, gunner=manned)
        return vehicle

    def state(self) -> Encounter:
        return Encounter.of(self.rules, self.pieces)


def mirrored(ruleset: str, seed: int) -> Encounter:
    """Red and Blue, with the same one to three vehicles and the same ground."""
    rng = Random(seed)
    board = Board(ruleset, rng.randrange(60, 90), rng.randrange(44, 60))
    for _ in range(rng.randrange(3)):
        place = {"x": rng.randrange(5, 25), "y": rng.randrange(3, board.rows - 8)}
        rock = place | {"columns": rng.randrange(2, 5), "rows": rng.randrange(2, 5), "top": 200}
        board.add("obstacle", **rock)
        board.add("obstacle", **board.reflected("obstacle", rock))
    for _ in range(rng.choice([1, 2, 3, 3])):
        design = DESIGNS[ruleset](rng)
        while True:
            place = {"x": rng.randrange(10, 24), "y": rng.randrange(10, board.rows - 14)}
            hull = design[0] | place | {"heading": rng.choice([45, 90, 90, 135])}
            if board.has_room("vehicle", hull):
                break
        board.launch("Red", hull, design)
        board.launch("Blue", board.reflected("vehicle", hull), design)
    return board.state()


def wild(ruleset: str, seed: int) -> Encounter:
    """Cramped or wide, with any terrain, secrets, riders, grapples, temperaments and switches."""
    rng = Random(seed)
    board = Board(ruleset, rng.choice([30, 40, 70, 200]), rng.choice([30, 40, 60]))
    kinds, settings = board.rules.kinds, board.pieces[0]
    switches = {
        name: rng.choice(list(getattr(field, "choices", (True, False))))
        for name, field in settings.record.fields.items()
        if field.section == "Switches" and field.type_name in ("choice", "flag")
    }
    board.pieces[0] = settings.but(**switches)

    def somewhere() -> Json:
        place = {"x": rng.randrange(min(70, board.columns - 3)), "y": rng.randrange(board.rows - 3)}
        return place | {"hidden": rng.random() < 0.04}

    terrain = [kind for kind in ("obstacle", "obstacle", "hazard", "gap", "strip") if kind in kinds]
    for kind in rng.choices(terrain, k=rng.randrange(7)) + ["finish"] * (rng.random() < 0.12):
        size = {"columns": rng.choice([1, 2, 4, 9]), "rows": rng.choice([1, 2, 4, 14])}
        top = {"top": rng.choice([5, 20, 70, 200])} if kind == "obstacle" else {}
        board.add(kind, **somewhere(), **size, **top)
    vehicles = []
    for side in SIDES[: rng.choice([2, 2, 2, 3])]:
        for _ in range(rng.randrange(1, 4)):
            design = _warped(ruleset, DESIGNS[ruleset](rng), rng)
            kind = "creature" if "creature" in kinds and rng.random() < 0.2 else "vehicle"
            hull = design[0] | {"heading": rng.choice(list(STEPS))}
            hull |= {"veiled": rng.random() < 0.04}
            hull |= {
                "autopilot": rng.choice(["off", "attack", "attack", "cautious", "ram", "flee"])
            }
            places = (hull | somewhere() for _ in range(1000))
            hull = next(place for place in places if board.has_room(kind, place))
            vehicles.append(board.launch(side, hull, design, kind))
        if rng.random() < 0.25:
            riding = vehicles and rng.random() < 0.6
            where = (
                {"aboard": rng.choice(vehicles), "station": "outside"} if riding else somewhere()
            )
            if riding or board.has_room("person", where):
                board.add("weapon", aboard=board.add("person", side=side, **where))
    if len(vehicles) > 1 and rng.random() < 0.2:
        held, holder = rng.sample(vehicles, 2)
        board.add("grapple", aboard=held, holder=holder, dc=rng.randrange(10, 30))
    return board.state()


def _warped(ruleset: str, design: Design, rng: Random) -> Design:
    """Now and then unarmed, grounded, crawling, or in the hands of a novice."""
    hull, pilot, guns = design
    oddities: dict[str, list[Json]] = {
        "stunts": [
            {"flies": False, "height": 0},
            {"landed": True, "height": 0},
            {"height": 10},
            {"height": 400},
            {"speed": rng.choice([0, 5, 200])},
            {"control_dc": 20},
            {"size": "colossal"},
        ],
        "machinery": [
            {"flies": True, "landed": True, "height": 0},
            {"speed": rng.choice([0, 5, 200])},
            {"pace": "full", "mishap": rng.choice(["spin", "slide", "skid", "wild_spin"])},
            {"profession": "sailor"},
            {"size": "colossal"},
        ],
        "helm": [
            {"medium": rng.choice(["water", "ground"]), "height": 0},
            {"height": rng.choice([0, 5, 10])},
            {"top_speed": rng.choice([0, 4, 400])},
            {"helm_crippled": True},
            {"size": rng.choice(["man", "titanic"])},
        ],
    }
    if rng.random() < 0.5:
        hull = hull | rng.choice(oddities[ruleset])
    return hull, {} if rng.random() < 0.15 else pilot, [] if rng.random() < 0.1 else guns
