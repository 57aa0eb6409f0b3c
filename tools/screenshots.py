"""Plays the built game and takes the pictures for the README."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from sweeper import site
from tools.browsers import launch_options
from tools.host import Host

PICTURE = Path(__file__).parent.parent / "docs/screenshots.png"


def main() -> None:
    with Host(site.load()) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        page = browser.new_page(viewport={"width": 760, "height": 520})
        page.goto(f"{host.url}#/play?w=16&h=9&mines=18&seed=4")
        page.click('html[data-ready] [data-x="7"][data-y="4"]')
        page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
