"""The sample fight of each rule set."""

import json
from pkgutil import get_data

from pyrules.encounter.history import Fight
from pyrules.encounter.ruleset import find_ruleset
from pyrules.formats.position import read_position


def example(ruleset: str) -> Fight:
    rules = find_ruleset(ruleset)
    document = json.loads(get_data("pyrules", f"examples/{rules.id}.json") or b"")
    return Fight.begin(read_position(rules, document["pieces"]))
