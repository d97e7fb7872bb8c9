"""The page's only door: JSON in, JSON out."""

import json
from collections.abc import Callable
from importlib import import_module

from pyrules.encounter.history import StepNotLoaded
from pyrules.encounter.ruleset import find_ruleset, ruleset_names
from pyrules.errors import InputError, RuleError
from pyrules.fields import Json
from pyrules.page.desk import Desk

_desk = Desk()


def call(request_json: str) -> str:
    return json.dumps(respond(_desk, json.loads(request_json)), separators=(",", ":"))


def respond(desk: Desk, request: Json) -> Json:
    """Answer one request. Whatever goes wrong, the page gets a reply and the fight goes on."""
    arguments = dict(request)
    try:
        result = _operation(arguments.pop("op"))(desk, **arguments)
        return {"result": result, **desk.news()}
    except StepNotLoaded as wanted:
        message = "That part of the history could not be read from this browser's storage."
        return {"error": {"message": message, "step": wanted.number}}
    except InputError as error:
        field = str(error.path[0]) if error.path else ""
        return {"error": {"message": str(error), "field": field, "problem": error.problem}}
    except RuleError as error:
        return {"error": {"message": str(error)}}
    except Exception as error:  # noqa: BLE001 - one that escaped would end the worker
        return {"error": {"message": f"Hard Turn has a fault, and could not do that: {error!r}"}}


def warm_up() -> None:
    """Import what most visits need, before the interpreter's memory is saved for the next one."""
    for name in ruleset_names():
        find_ruleset(name)
    for op in ("fights.example", "play.act", "saves.open"):
        _operation(op)


def _operation(op: str) -> Callable[..., object]:
    module, name = op.split(".")
    operation: Callable[..., object] = getattr(import_module(f"pyrules.page.ops.{module}"), name)
    return operation
