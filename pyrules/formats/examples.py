"""The sample fight of each rule set."""

from pkgutil import get_data

from pyrules.encounter.history import ROOT, Fight
from pyrules.encounter.ruleset import find_ruleset
from pyrules.formats.document import read_fight
from pyrules.formats.limits import parse_json


def example(ruleset: str) -> Fight:
    """Each call begins a fight of its own."""
    data = get_data("pyrules", f"examples/{find_ruleset(ruleset).id}.json") or b""
    sample = read_fight(parse_json(data))
    return Fight.begin(sample.state, sample.steps[ROOT].events)
