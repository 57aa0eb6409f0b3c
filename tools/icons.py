"""Draws the app's PNG icons from static/icons/icon.svg."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tools.browsers import launch_options

ICONS = Path(__file__).parent.parent / "static/icons"
_SQUARE = "svg { background: #ffa524 }"
# A launcher may crop a maskable icon to a circle of 80% of its side.
_MASKABLE = _SQUARE + "#art { transform: scale(0.86); transform-origin: 24px 24px }"
_FILES = {
    "icon-192.png": (192, ""),
    "icon-512.png": (512, ""),
    "maskable-192.png": (192, _MASKABLE),
    "maskable-512.png": (512, _MASKABLE),
    "apple-touch-icon.png": (180, _SQUARE),
}


def main() -> None:
    drawing = (ICONS / "icon.svg").read_text()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**launch_options()).new_page()
        for name, (size, style) in _FILES.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} {style}</style>{drawing}")
            page.screenshot(path=ICONS / name, omit_background=True)


if __name__ == "__main__":
    main()
