"""The README and docs/ name only tests, files and headings that exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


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


def named_by_rules():
    return set(re.findall(r"`(tests/\S+)`", prose(ROOT / "docs" / "rules.md")))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_resolve(page):
    assert [link for link in links(page) if not resolves(link, page)] == []


def test_the_readme_leads_to_every_page():
    readme, *others = PAGES
    assert set(others) - {ROOT / link.partition("#")[0] for link in links(readme)} == set()


def test_the_rules_page_names_only_tests_that_exist():
    assert named_by_rules()
    assert [name for name in named_by_rules() if not (ROOT / name).exists()] == []


def test_the_rules_page_leads_to_every_tabletop_rule():
    stating = {
        path.relative_to(ROOT).as_posix()
        for path in (ROOT / "tests" / "survival").glob("test_*.py")
        if '"""Tabletop:' in path.read_text(encoding="utf-8")
    }
    assert stating
    assert stating - named_by_rules() == set(), "add it to docs/rules.md"
