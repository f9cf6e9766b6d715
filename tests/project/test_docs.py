"""The README and docs/ name only tests, files and headings that exist."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    targets = re.findall(r"\]\(([^)\s]+)\)", prose(page))
    return [target for target in targets if not re.match(r"\w+:", target)]


def resolves(link, page):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@cache
def docstrings_of_tests():
    """Map each test's name, as pytest takes it, to its docstring."""
    return {
        f"{path.relative_to(ROOT).as_posix()}::{node.name}": ast.get_docstring(node) or ""
        for path in (ROOT / "tests").rglob("test_*.py")
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if isinstance(node, ast.FunctionDef) and node.name.startswith("test_")
    }


def named_by_rules():
    """Return the last cell of every row in the tables of rules."""
    tables = prose(ROOT / "docs" / "rules.md").partition("\n## ")[2]
    return set(re.findall(r"\| ([^|]*) \|$", tables, re.M)) - {"Test"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_resolve(page):
    assert [link for link in links(page) if not resolves(link, page)] == []


def test_the_readme_leads_to_every_page():
    readme, *others = PAGES
    assert set(others) - {ROOT / link.partition("#")[0] for link in links(readme)} == set()


def test_every_rule_names_a_test_that_exists():
    assert named_by_rules()
    assert named_by_rules() - {f"`{name}`" for name in docstrings_of_tests()} == set()


def test_every_rule_that_a_test_states_is_listed():
    marks = ("Tabletop:", "Ours:", "Simplified:")
    stated = {f"`{name}`" for name, text in docstrings_of_tests().items() if text.startswith(marks)}
    assert stated
    assert stated - named_by_rules() == set(), "add a row to docs/rules.md"
