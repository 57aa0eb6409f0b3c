from tests.conftest import ROOT


def screens():
    """The name of every screen in an address, found from their HTML files."""
    names = (path.stem.removesuffix("_screen") for path in ROOT.glob("game/**/*_screen.html"))
    return sorted(name.replace("_", "-") for name in names)
