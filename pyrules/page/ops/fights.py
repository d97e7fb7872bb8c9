"""Starting a fight."""

from pyrules.encounter.history import Fight
from pyrules.encounter.ruleset import find_ruleset, ruleset_names
from pyrules.encounter.state import Encounter
from pyrules.encounter.table import Settings
from pyrules.fields import Json
from pyrules.formats import examples
from pyrules.page.desk import Desk
from pyrules.page.saver import Saver


def example(desk: Desk, ruleset: str) -> None:
    """A sample is not worth a place in the list until something is done with it."""
    fight = examples.example(ruleset)
    desk.open(fight, Saver(fight, keep=False))


def new(desk: Desk, ruleset: str, name: str = "") -> None:
    rules = find_ruleset(ruleset)
    named = Settings.record.some({"name": name.strip() or f"{rules.title} encounter"})
    desk.open(Fight.begin(Encounter.empty(rules, named["name"])))


def rulesets(desk: Desk) -> list[Json]:
    found = map(find_ruleset, ruleset_names())
    return [{"id": rules.id, "title": rules.title, "summary": rules.summary} for rules in found]
