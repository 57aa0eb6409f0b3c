"""The manual's links, and the paths that it names, lead somewhere."""

import re

import pytest

from tests.conftest import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
SOURCES = ("game", "sweeper", "static", "tests", "tools", "benchmarks", "deploy")
# `game/ID` is the key of a stored record, and no path.
PATH = re.compile(rf"(?<![\w/.#-])(?:{'|'.join(SOURCES)}|docs|\.github)/(?!ID)[\w./*-]*")
PLACEHOLDER = re.compile(r"NAME|vN")

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    """GitHub makes these of the headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for address in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        name, _hash, anchor = address.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


@every_page
def test_links_lead_to_a_file_and_its_heading(page):
    broken = [
        (target.name, anchor)
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


@every_page
def test_named_paths_exist(page):
    named = {path.rstrip("./") for path in PATH.findall(page.read_text(encoding="utf-8"))}
    assert [path for path in named if not any(ROOT.glob(PLACEHOLDER.sub("*", path)))] == []


def test_the_readme_links_to_every_page():
    readme = ROOT / "README.md"
    assert set(PAGES) - {target for target, _anchor in links(readme)} == {readme}


def test_pages_named_in_the_code_exist():
    files = [ROOT / "index.html", *(file for name in SOURCES for file in (ROOT / name).rglob("*"))]
    broken = [
        (file.name, name)
        for file in files
        if file.suffix in (".py", ".js", ".html", ".toml") and "node_modules" not in file.parts
        for name in re.findall(r"\bdocs/[\w-]+\.md", file.read_text(encoding="utf-8"))
        if not (ROOT / name).exists()
    ]
    assert broken == []
