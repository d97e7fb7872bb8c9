"""What the players may know."""

from collections.abc import Iterable, Iterator, Mapping

from pyrules.encounter.events import OPEN, SECRET, VEILED, Event
from pyrules.encounter.piece import Piece
from pyrules.encounter.state import Encounter
from pyrules.encounter.table import PENDING
from pyrules.encounter.units import Placed, Unit, Vehicle
from pyrules.fields import REQUIRED, Choice, Json

GM, PLAYERS = "gm", "players"
_ON_THE_BOARD = ("distance", "height", "turned", "degrees")


def secrecy_of(state: Encounter, piece: Piece | None) -> int:
    return _secrecy(state.pieces, piece)


def _secrecy(pieces: Mapping[int, Piece], piece: Piece | None) -> int:
    """Whatever is aboard something is at least as secret as it is.

    A vehicle's rolls give away its pilot's skill, so a secret pilot veils it.
    """
    secrecy = OPEN
    # A weapon, its bearer, his vehicle. Pieces from different times could form a ring.
    for _ in range(4):
        if piece is None:
            break
        if piece.hidden:
            return SECRET
        pilot = pieces.get(piece.pilot or -1) if isinstance(piece, Vehicle) else None
        if piece.veiled or (pilot and (pilot.hidden or pilot.veiled)):
            secrecy = VEILED
        piece = pieces.get(piece.aboard)
    return secrecy


def has_secrets(state: Encounter) -> bool:
    return any(piece.hidden or piece.veiled for piece in state.pieces.values())


class Censor:
    """Makes the players' copy of a position, and of the events that led to it."""

    def __init__(self, state: Encounter) -> None:
        self._state = state
        self._known = dict(state.pieces)
        self._secrecy = {i: secrecy_of(state, piece) for i, piece in state.pieces.items()}
        self._secrecy |= dict.fromkeys(self._records_of_secret_units(), SECRET)
        while dependants := [p.id for p in self._visible() if self._needs_a_secret(p)]:
            self._secrecy |= dict.fromkeys(dependants, SECRET)
        self._open_words = _words(self._visible())
        self._secret_words = _words(state.every(Placed)) - self._open_words

    def position(self) -> Encounter:
        pieces = [self._piece(piece) for piece in self._visible() if piece.id != PENDING]
        flown = [piece for piece in pieces if isinstance(piece, Vehicle)]
        shown = Encounter.of(self._state.rules, [*pieces, *self._stand_ins(flown)])
        troubled = [self._with_trouble(shown, unit) for unit in shown.every(Unit) if unit.veiled]
        return Encounter.of(shown.rules, (shown.pieces | {u.id: u for u in troubled}).values())

    def recall(self, events: Iterable[Event]) -> None:
        """Give it each step's events, latest step first: what was removed unseen stays secret.

        An id is used again once it is free, so from here back it means the piece that was removed.
        """
        kinds = self._state.rules.kinds
        removed = [
            kinds[before["kind"]](**before)
            for event in events
            for piece, before, after in event.changes
            if before and after is None and piece != PENDING
        ]
        self._known |= {piece.id: piece for piece in removed}
        self._secrecy |= {piece.id: _secrecy(self._known, piece) for piece in removed}
        for piece in removed:
            if self._needs_a_secret(piece):
                self._secrecy[piece.id] = SECRET
            if self._secrecy[piece.id] == SECRET and isinstance(piece, Placed):
                self._secret_words |= _words([piece]) - self._open_words

    def event(self, event: Event) -> Event | None:
        """An event stays as secret as it was, and grows more so if its subject is hidden later."""
        facts, about = event.facts, event.about
        secrecy = max(event.secrecy, *(self._secrecy.get(i, OPEN) for i in about.values()), OPEN)
        told = (fact for role, fact in facts.items() if role not in about)
        if secrecy == SECRET or any(map(self._is_secret_word, told)):
            return None
        if secrecy == OPEN:
            return event._replace(changes=())
        if event.kind == "edited":
            return None
        plain = {r: f if r in about or _is_plain_to_see(r, f) else "?" for r, f in facts.items()}
        return Event(event.kind, plain, about)

    def _records_of_secret_units(self) -> list[int]:
        """Such as a line in a ship's books, which names a unit in words and tells its figures."""
        units = self._state.every(Unit)
        names = {unit.name for unit in units if self._secrecy[unit.id]}
        return [
            piece.id
            for piece in (self._state.pieces.values() if names else ())
            if not isinstance(piece, Placed)
            for name, field in piece.record.fields.items()
            if field.secret and vars(piece)[name] in names
        ]

    def _visible(self) -> list[Piece]:
        return [p for p in self._state.pieces.values() if self._secrecy[p.id] != SECRET]

    def _secret_refs(self, piece: Piece) -> list[str]:
        return [name for name in piece.refs if self._secrecy.get(vars(piece)[name]) == SECRET]

    def _needs_a_secret(self, piece: Piece) -> bool:
        refs = (piece.refs[name] for name in self._secret_refs(piece))
        return any(ref.needs or ref.default is REQUIRED for ref in refs)

    def _is_secret_word(self, value: object) -> bool:
        return isinstance(value, str) and value in self._secret_words

    def _piece(self, piece: Piece) -> Piece:
        fields, values = piece.record.fields, vars(piece)
        names = [name for name in self._secret_refs(piece) if name != "pilot"]
        # The engine's own notes on this round may count or name what is hidden.
        names += [name for name in piece.each_round if fields[name].section is None]
        names += [
            name
            for name, field in fields.items()
            if self._is_secret_word(values[name]) and not isinstance(field, Choice)
        ]
        veiled = self._secrecy[piece.id] == VEILED
        if veiled:
            names += [name for name, field in fields.items() if field.secret]
        changes = {name: fields[name].default for name in names}
        if veiled and isinstance(piece, Unit):
            changes |= _veil(piece)
        return piece.but(**changes) if changes else piece

    def _stand_ins(self, vehicles: list[Vehicle]) -> Iterator[Piece]:
        """That someone is at the controls can be seen, though not who."""
        for vehicle in vehicles:
            pilot = self._state.maybe(vehicle.pilot, Unit)
            if pilot and self._secrecy[pilot.id] == SECRET:
                post = {"aboard": vehicle.id, "station": "controls", "side": vehicle.side}
                yield type(pilot)(id=pilot.id, name="Pilot", **post, **_veil(pilot))

    def _with_trouble(self, shown: Encounter, unit: Unit) -> Unit:
        """Trouble that went with a secret figure, such as a DC, comes back as a condition."""
        if self._secrecy[unit.id] == SECRET:
            return unit
        icons = {badge["icon"] for badge in unit.badges(shown)}
        badges = self._state.get(unit.id, Unit).badges(self._state)
        lost = (b["text"] for b in badges if b["tone"] == "bad" and b["icon"] not in icons)
        words = [text.partition(",")[0][:40] for text in lost]
        conditions = (*(word for word in words if _is_plain_to_see("", word)), *unit.conditions)
        return unit.but(conditions=conditions[:20])


def _veil(unit: Unit) -> Json:
    # That it is down can be seen.
    return {"veiled": True} if unit.hp else {"veiled": True, "hp": 0}


def _is_plain_to_see(role: str, fact: object) -> bool:
    """Words are no figures, and nor is what the board shows anyway."""
    return role in _ON_THE_BOARD or (isinstance(fact, str) and not any(map(str.isdigit, fact)))


def _words(pieces: Iterable[Piece]) -> set[str]:
    return {word for piece in pieces for word in (piece.name, vars(piece).get("side")) if word}
