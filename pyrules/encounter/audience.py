"""What the players may know."""

from collections.abc import Iterable, Mapping

from pyrules.encounter.events import OPEN, SECRET, VEILED, Event
from pyrules.encounter.piece import Piece
from pyrules.encounter.state import Encounter
from pyrules.encounter.table import CLOCK, PENDING
from pyrules.encounter.units import Unit, Vehicle
from pyrules.fields import REQUIRED

GM, PLAYERS = "gm", "players"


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
        self._secrecy = {i: secrecy_of(state, piece) for i, piece in state.pieces.items()}
        while dependants := [p.id for p in self._visible() if self._needs_a_secret(p)]:
            self._secrecy |= dict.fromkeys(dependants, SECRET)
        self._open_words = _words(self._visible())
        self._secret_words = _words(state.pieces.values()) - self._open_words

    def position(self) -> Encounter:
        pieces = (self._piece(piece) for piece in self._visible() if piece.id != PENDING)
        return Encounter.of(self._state.rules, pieces)

    def recall(self, events: Iterable[Event]) -> None:
        """Give it each step's events, latest step first: what was removed unseen stays secret."""
        kinds = self._state.rules.kinds
        removed = {
            piece: kinds[before["kind"]](**before)
            for event in events
            for piece, before, after in event.changes
            if before and after is None and piece != PENDING
        }
        if removed:
            pieces = self._state.pieces | removed
            for piece in removed.values():
                secrecy = _secrecy(pieces, piece)
                self._secrecy[piece.id] = max(secrecy, self._secrecy.get(piece.id, OPEN))
                if secrecy == SECRET:
                    self._secret_words |= _words([piece]) - self._open_words

    def event(self, event: Event) -> Event | None:
        """An event stays as secret as it was, and grows more so if its subject is hidden later."""
        facts, about = event.facts, event.about
        secrecy = max(event.secrecy, *(self._secrecy.get(i, OPEN) for i in about.values()), OPEN)
        if secrecy == SECRET or any(self._is_secret_word(fact) for fact in facts.values()):
            return None
        if secrecy == VEILED:
            return Event(event.kind, {r: f if r in about else "?" for r, f in facts.items()}, about)
        return event._replace(changes=())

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
        names = self._secret_refs(piece)
        # The engine's own notes on this round may count or name what is hidden.
        names += [name for name in piece.each_round if fields[name].section is None]
        if piece.id == CLOCK:
            names += [name for name in fields if self._is_secret_word(values[name])]
        veiled = self._secrecy[piece.id] == VEILED
        if veiled:
            names += [name for name, field in fields.items() if field.secret]
        changes = {n: fields[n].default for n in names}
        if veiled and isinstance(piece, Unit):
            # That it is down can be seen.
            changes |= {"veiled": True} if piece.hp else {"veiled": True, "hp": 0}
        return piece.but(**changes) if changes else piece


def _words(pieces: Iterable[Piece]) -> set[str]:
    return {word for piece in pieces for word in (piece.name, vars(piece).get("side")) if word}
