"""Plain descriptions of what the page should draw. `web/engine/protocol.js` has their types."""

from collections.abc import Sequence

from pyrules.fields import Json

Point = tuple[float, float]


def badge(icon: str, text: str, tone: str = "plain") -> Json:
    return {"icon": icon, "text": text, "tone": tone}


def figure(label: str, value: object) -> Json:
    return {"label": label, "value": str(value)}


def allowance(label: str, left: int, most: int, unit: str = "") -> Json:
    return {"label": label, "left": left, "most": most, "unit": unit}


def path(points: Sequence[Point], tone: str = "plain", label: str = "") -> Json:
    return {"type": "path", "points": points, "tone": tone, "label": label}


def line(start: Point, end: Point, tone: str, label: str = "", *, dashed: bool = False) -> Json:
    return {
        "type": "line",
        "from": start,
        "to": end,
        "tone": tone,
        "label": label,
        "dashed": dashed,
    }


def ghost(unit: int, x: int, y: int, heading: int, height: int) -> Json:
    return {"type": "ghost", "unit": unit, "x": x, "y": y, "heading": heading, "height": height}


def arc(at: Point, heading: int, width: int, radius: float, label: str) -> Json:
    shape = {"at": at, "heading": heading, "width": width, "radius": radius}
    return {"type": "arc", "label": label, **shape}


def ray(at: Point, heading: int, weight: float, tone: str, label: str) -> Json:
    shape = {"at": at, "heading": heading, "weight": weight}
    return {"type": "ray", "tone": tone, "label": label, **shape}


def pin(at: Point, tone: str, label: str) -> Json:
    return {"type": "pin", "at": at, "tone": tone, "label": label}
