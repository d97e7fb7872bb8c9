"""Playing the position many times. `begin` and `play` are for a worker that can be thrown away."""

from pyrules.autopilot.fights import TERMS, Series, require_contest
from pyrules.autopilot.luck import fresh_seed
from pyrules.autopilot.tally import CAUSES, Tally, interval
from pyrules.fields import Json
from pyrules.formats.document import position_document, read_fight
from pyrules.page.desk import Desk
from pyrules.page.odds import chart, odds

_running: list[Tally] = []


def prepare(desk: Desk, terms: Json) -> Json:
    """All that another worker needs, with the terms as they were understood."""
    desk.require_playable()
    read = TERMS.parse({"seed": fresh_seed()} | terms)
    require_contest(desk.state)
    fields = [field.describe() | {"name": name} for name, field in TERMS.fields.items()]
    return {"position": position_document(desk.state), "terms": read, "fields": fields}


def begin(desk: Desk, position: Json, terms: Json) -> None:
    _running[:] = [Tally(Series(read_fight(position).state, terms["seed"], terms["rounds"]))]


def play(desk: Desk) -> Json:
    """One more fight, and all the figures so far."""
    (tally,) = _running
    tally.add(tally.series.play(tally.fights + 1))
    report, fights = tally.to_json(), tally.fights
    lengths = {int(rounds): count for rounds, count in report["rounds"].items()}
    lengths = {rounds: lengths.get(rounds, 0) for rounds in range(1, max(lengths) + 1)}
    return {
        "fights": fights,
        "outcomes": [
            odds(side or "Draw", count, fights)
            | {"side": side, "count": count, "interval": interval(count, fights)}
            | {"example": tally.first_won_by(side)}
            for side, count in (*report["wins"].items(), (None, report["draws"]))
        ],
        "rounds": chart("Rounds", (lengths, fights)) | {"notes": [tally.spread()]},
        "losses": [
            odds(row["unit"], sum(row["causes"].values()), fights)
            | {"side": row["side"], "causes": _causes(row["causes"], fights)}
            for row in report["losses"]
        ],
    }


def _causes(counts: dict[str, int], fights: int) -> list[Json]:
    likeliest_first = sorted(counts, key=lambda cause: -counts[cause])
    return [odds(CAUSES.get(c, c), counts[c], fights) for c in likeliest_first]
