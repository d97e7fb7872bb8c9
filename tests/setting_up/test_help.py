"""The pages in docs/rules/ are the app's help, so all that the app offers must be in them."""

import re
from pathlib import Path

import pytest

from pyrules import rules
from pyrules.encounter.ruleset import find_ruleset, ruleset_names

FOLDER = Path(__file__).parents[2] / "docs" / "rules"
PAGES = {path.stem: path.read_text(encoding="utf-8") for path in sorted(FOLDER.glob("*.md"))}
TAGGED_SECTION = re.compile(r"^#{1,3} .*\s*<!--(.*)-->\s*[^#\s]", re.MULTILINE)


def explained_by(page):
    return set(re.findall(r"\S+:\S+", " ".join(TAGGED_SECTION.findall(PAGES[page]))))


def pages_of(ruleset):
    return [ruleset, *" ".join(re.findall(r"<!-- builds on:(.*)-->", PAGES[ruleset])).split()]


def explained_for(ruleset):
    return {key for page in pages_of(ruleset) for key in explained_by(page)}


def settings_of(ruleset):
    return find_ruleset(ruleset).kinds["settings"].record.fields


def rule_keys():
    return {f"rule:{rule.name}" for family in rules.FAMILIES for rule in rules.of(family)}


def anchors_in(path):
    titles = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_every_action_on_a_panel_is_explained(ruleset):
    actions = find_ruleset(ruleset).actions.values()
    wanted = {f"action:{action.id}" for action in actions if action.listed and action.subject}
    assert wanted - explained_for(ruleset) == set()


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_every_switch_is_explained(ruleset):
    fields = settings_of(ruleset).items()
    wanted = {f"switch:{name}" for name, field in fields if field.section == "Switches"}
    assert wanted - explained_for(ruleset) == set()


def test_every_quick_roll_is_explained():
    assert rule_keys() - {key for page in PAGES for key in explained_by(page)} == set()


@pytest.mark.parametrize("page", PAGES)
def test_a_page_explains_only_what_exists(page):
    readers = [name for name in ruleset_names() if page in pages_of(name)]
    known = rule_keys()
    known |= {f"action:{action}" for name in readers for action in find_ruleset(name).actions}
    known |= {f"switch:{field}" for name in readers for field in settings_of(name)}
    assert readers
    assert explained_by(page) - known == set()


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_to_one_place(page):
    own = anchors_in(FOLDER / f"{page}.md")
    assert [anchor for anchor in own if own.count(anchor) > 1] == []
    for file, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", PAGES[page]):
        target = FOLDER / (file or f"{page}.md")
        assert anchor in ("", *anchors_in(target)), f"{file}#{anchor}"
