"""Writes the JSON Schema of an encounter's file from the fields: python -m scripts.schema"""

import json
from pathlib import Path
from typing import Any

from pyrules.encounter.piece import Piece, Ref
from pyrules.encounter.ruleset import find_ruleset, ruleset_names
from pyrules.fields import REQUIRED, Choice, Field, Flag, Json, Many, Maybe, Record, Text, Whole
from pyrules.formats.document import DOCUMENT
from pyrules.formats.limits import Named
from pyrules.formats.position import PIECES
from pyrules.formats.steps import STEP, Code

PATH = Path(__file__).resolve().parent.parent / "docs" / "encounter.schema.json"
WIDTH = 200


def shape(field: Field[Any]) -> Json:
    match field:
        case Whole():
            steps = {"multipleOf": field.step} if field.step > 1 else {}
            return {"type": "integer", "minimum": field.low, "maximum": field.high, **steps}
        case Ref():
            return {"type": "integer" if field.nobody is None else ["integer", "null"]}
        case Flag():
            return {"type": "boolean"}
        case Text():
            filled = {} if field.blank else {"pattern": r"\S"}
            return {"type": "string", "maxLength": field.longest, **filled}
        case Code():
            return {"type": "string", "pattern": f"^[0-9a-f]{{{field.digits}}}$"}
        case Choice():
            return {"enum": list(field.choices)}
        case Maybe():
            inner = shape(field.inner)
            if "enum" in inner:
                return {"enum": [*inner["enum"], None]}
            return inner | {"type": [inner["type"], "null"]}
        case Many():
            sizes = {"minItems": field.fewest, "maxItems": field.most}
            return {"type": "array", "items": shape(field.inner), **sizes}
        case Named():
            return {"type": "object", "additionalProperties": shape(field.inner)}
        case Record():
            closed = {"type": "object", "additionalProperties": False, "required": field.required}
            return closed | {"properties": {n: described(f) for n, f in field.fields.items()}}
    return {}


def described(field: Field[Any]) -> Json:
    default = {} if field.default is REQUIRED else {"default": field.default}
    return {"title": field.label, **shape(field), **default}


def piece(cls: type[Piece]) -> Json:
    record = shape(cls.record)
    properties = {"kind": {"const": cls.kind}} | record["properties"]
    return record | {"required": ["kind", *record["required"]], "properties": properties}


def schema() -> Json:
    names = ruleset_names()
    document = shape(DOCUMENT)
    properties = document["properties"]
    properties["ruleset"] = {"title": properties["ruleset"]["title"], "enum": names}
    properties["pieces"] |= shape(PIECES)
    properties["history"]["properties"]["steps"]["items"] = shape(STEP)
    by_ruleset = [
        {
            "if": {"properties": {"ruleset": {"const": name}}},
            "then": {"properties": {"pieces": {"items": {"$ref": f"#/$defs/{name}"}}}},
        }
        for name in names
    ]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Hard Turn encounter",
        **document,
        "allOf": by_ruleset,
        "$defs": {n: {"oneOf": list(map(piece, find_ruleset(n).kinds.values()))} for n in names},
    }


def laid_out(value: object, margin: str = "") -> str:
    """Whatever fits on a line stays on one, so that a field is a line."""
    flat, inner = json.dumps(value, ensure_ascii=False), margin + "  "
    if len(flat) > WIDTH and isinstance(value, dict):
        lines = (f'{inner}"{name}": {laid_out(entry, inner)}' for name, entry in value.items())
        return "{\n" + ",\n".join(lines) + f"\n{margin}}}"
    if len(flat) > WIDTH and isinstance(value, list) and isinstance(value[0], dict):
        return (
            "[\n" + ",\n".join(inner + laid_out(entry, inner) for entry in value) + f"\n{margin}]"
        )
    return flat


if __name__ == "__main__":
    PATH.write_text(laid_out(schema()) + "\n", encoding="utf-8")
