"""The build, from start to end."""

import html
import json
import re
import tomllib
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import babel

from game.schema.settings import DEFAULTS
from game.ui.board import framing
from game.ui.board.markup import loader_templates
from sweeper.site_builder import bytecode, imports, interpreter, languages, markup, reviewed
from sweeper.site_builder.archives import archive, packed, pieces
from sweeper.site_builder.assets import Assets, digest
from sweeper.site_builder.cache import cached
from sweeper.site_builder.drafts import Drafts
from sweeper.site_builder.licences import SOURCE, changes_source, licences
from sweeper.site_builder.node import Node
from sweeper.site_files import Site, never_changes

_BUILDER = Path(__file__).parent
_PROJECT = _BUILDER.parent.parent / "pyproject.toml"
_PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")
_GAME_CUTS = (
    "game/features/learn/",
    "game/features/new_game/",
    "game/formats/",
    "game/solver/",
    "game/stats/",
)
"""An update fetches only the pieces of the game that it changes."""
_NOT_FOR_PLAY = ("assets/screenshot-", "assets/runtime-changes-")
"""These are not stored for offline use, because playing needs neither of them."""
_SOURCE_MAP = re.compile(rb"//# sourceMappingURL=\S+\s*$")
_GAME_ARCHIVE = "game.zip"
"""The site has no file of this name. The loader answers for it with the pieces, joined."""


def build(root: Path, drafts: Drafts | None = None) -> Site:
    """With `drafts`, the site is quick to rebuild and is never stored for offline use."""
    return _Build(root, drafts).site()


def _config_attribute(config: dict[str, Any], addresses: dict[str, str]) -> str:
    """pyscript.toml as JSON, with each file's address in place of its name."""
    files = {addresses.get(name, name): target for name, target in config["files"].items()}
    interpreter_address = "./" + addresses[config["interpreter"]]
    return html.escape(json.dumps(config | {"interpreter": interpreter_address, "files": files}))


def _css_imports(names: list[str]) -> str:
    """The paths are taken from static/css."""
    return "".join(f'@import "../../{name}";' for name in names)


class _Build:
    def __init__(self, root: Path, drafts: Drafts | None) -> None:
        self.root = root
        self.drafts = drafts
        self.node = Node(root)
        self.assets = Assets()

    def site(self) -> Site:
        self.node.install()
        reviewed.check(self.node.modules)
        manifest = markup.with_addresses(self._text("manifest.webmanifest"), self._publish)
        source = self.assets.add(SOURCE, changes_source(self.root))
        site = {
            "index.html": self._page().encode(),
            "manifest.webmanifest": manifest.encode(),
            "licences.txt": licences(self.root, source),
            **self.assets.files,
        }
        if self.drafts:
            return site
        return site | {"service-worker.js": self._service_worker(site).encode()}

    def _page(self) -> str:
        config = tomllib.loads(self._text("pyscript.toml"))
        downloads = [name for name in config["files"] if name != _GAME_ARCHIVE]
        files = self._python() | self._runtimes()
        files |= {name: self._publish(name) for name in downloads if name not in files}
        lock = json.loads(self._text("node_modules/pyodide/pyodide-lock.json"))
        worker = self._bundle("static/loader/snapshot-worker.js")
        constants = {
            "FILES": {
                name: {"address": address, "bytes": len(self.assets.files[address])}
                for name, address in files.items()
            },
            "PYSCRIPT": {"interpreter": config["interpreter"], "files": downloads},
            "TEMPLATES": loader_templates(),
            "DEFAULTS": DEFAULTS._asdict() | {"mode": DEFAULTS.mode.id},
            "FRAMING": {name: value for name, value in vars(framing).items() if name.isupper()},
            "WORDS": json.loads(self._translated("loader-words.json", self._loader_words)),
            "GLOBALS": imports.page_globals(self._sources),
            "SNAPSHOT_WORKER": self.assets.add("snapshot-worker.js", worker.encode()),
            "OFFLINE": not self.drafts,
            "PYODIDE_LOCK": {"info": lock["info"], "packages": {}},
        }
        scripts = {
            "theme": self._bundle("static/loader/theme.js"),
            "loader": self._bundle("static/loader/main.js", constants),
        }
        style = markup.with_addresses(self._page_styles(), self._publish)
        page = markup.with_links(self._markup(markup.whole_page(self.root)), self._publish)
        policy = markup.security_policy([*scripts.values(), *markup.python_scripts(page)], [style])
        parts = {"style": style, "policy": policy, "config": _config_attribute(config, files)}
        return markup.filled(page, scripts | parts)

    @cached_property
    def _sources(self) -> dict[str, str]:
        return {name: self._text(name) for name in self._names("game/**/*.py")}

    def _python(self) -> dict[str, str]:
        sources = self._sources
        stdlib = bytecode.standard_library(self.node, sources)
        code = self.drafts.code if self.drafts else bytecode.compiled
        game = archive(code(self.node, sources, stdlib) | self._screens())
        names = bytecode.name_reader(self.node, stdlib)
        return {
            # Not ".gz", which some hosts would send as an encoding for the browser to undo.
            "stdlib.zip": self._publish_packed("stdlib.gzip", stdlib.read_bytes()),
            **{
                f"game-{number}": self._publish_packed(f"game-{number}.gzip", piece)
                for number, piece in enumerate(pieces(game, _GAME_CUTS), 1)
            },
            "names.zip": self._publish_packed("names.gzip", names.read_bytes()),
            **{f"words-{tag}": self._publish_words(tag) for tag in languages.TRANSLATED},
        }

    def _publish_words(self, tag: str) -> str:
        words = self._translated(f"{tag}.json", lambda: languages.compiled(self.root, tag).encode())
        return self._publish_packed(f"words-{tag}.gzip", words)

    def _screens(self) -> dict[str, bytes]:
        version = tomllib.loads(_PROJECT.read_text(encoding="utf-8"))["project"]["version"]
        later = [name for name in self._names("game/**/*.css") if Path(name).name != "page.css"]
        style = self._styles(_css_imports(["static/css/charts.css", *later]))
        return {"game/on-demand.css": style.encode()} | {
            name: markup.filled(self._markup(self._text(name)), {"version": version}).encode()
            for name in self._names("game/**/*.html")
            if Path(name).name != "page.html"
        }

    def _page_styles(self) -> str:
        features = _css_imports(self._names("game/**/page.css"))
        return self._styles(
            self._text("static/css/main.css").replace('@import "features";', features)
        )

    def _styles(self, source: str) -> str:
        def make() -> bytes:
            stdin = {
                "contents": source,
                "loader": "css",
                "resolveDir": str(self.root / "static/css"),
            }
            options = {"loader": {".svg": "dataurl"}, "external": ["*.woff2"]}
            return self.node.bundle(None, {}, stdin=stdin, **options).encode()

        inputs = self._files("static/**/*.css", "static/**/*.svg", "game/**/*.css")
        return self._cached("styles.css", make, source, *inputs).decode()

    def _loader_words(self) -> bytes:
        return json.dumps(languages.loader_words(self.root)).encode()

    def _translated(self, name: str, make: Callable[[], bytes]) -> bytes:
        inputs = self._files(
            "game/locale/*.po",
            "game/text.py",
            "static/loader/*.js",
            "index.html",
            "game/**/page.html",
        )
        return self._cached(name, make, languages.TRANSLATED, babel.__version__, *inputs)

    def _bundle(self, entry: str, define: Mapping[str, object] = {}, **options: object) -> str:
        def make() -> bytes:
            return self.node.bundle(self.root / entry, define, **options).encode()

        path = Path(entry)
        inputs = self._files(entry, f"static/**/*{path.suffix}", "static/**/*.svg")
        return self._cached(path.name, make, define, options, *inputs).decode()

    def _publish_packed(self, name: str, stored_zip: bytes) -> str:
        if self.drafts:
            return self.assets.add(name, packed(stored_zip, level=0))
        content = self._cached(name, lambda: packed(stored_zip), digest(stored_zip))
        return self.assets.add(name, content)

    def _cached(self, name: str, make: Callable[[], bytes], *inputs: object) -> bytes:
        return cached(self.node, name, make, *inputs, *sorted(_BUILDER.glob("*.py"))).read_bytes()

    def _files(self, *patterns: str) -> list[object]:
        """The names and the paths of these files, for a cache key."""
        names = [name for pattern in patterns for name in self._names(pattern)]
        return [names, *(self.root / name for name in names)]

    def _names(self, pattern: str) -> list[str]:
        paths = (path for path in sorted(self.root.glob(pattern)) if path.name[0] != ".")
        return [path.relative_to(self.root).as_posix() for path in paths]

    def _runtimes(self) -> dict[str, str]:
        """Pyodide and PyScript from npm, less the parts that the game never loads."""
        pyodide = self._package_files("pyodide", ("pyodide.mjs",)) | interpreter.trimmed(self.node)
        pyodide["interpreter.js"] = self._text("static/loader/interpreter.js").encode()
        pyscript = self._package_files("@pyscript/core/dist", _PYSCRIPT_FILES)
        addresses: dict[str, str] = {}
        for name, files in {"pyodide": pyodide, "pyscript": pyscript}.items():
            folder = self.assets.add_folder(name, files)
            addresses |= {file: f"{folder}/{file}" for file in files}
        return addresses

    def _package_files(self, folder: str, patterns: tuple[str, ...]) -> dict[str, bytes]:
        paths = (path for name in patterns for path in (self.node.modules / folder).glob(name))
        return {path.name: _SOURCE_MAP.sub(b"", path.read_bytes()) for path in paths}

    def _service_worker(self, site: Site) -> str:
        precache = [
            {
                "url": "./" if name == "index.html" else name,  # As the page itself was fetched.
                "revision": None if never_changes(name) else digest(content),
                "integrity": markup.integrity(content),
            }
            for name, content in sorted(site.items())
            if not name.startswith(_NOT_FOR_PLAY)
        ]
        constants = {"PRECACHE": precache, "process.env.NODE_ENV": "production"}
        return self._bundle("service-worker.js", constants)

    def _publish(self, name: str) -> str:
        return self.assets.add(name, (self.root / name).read_bytes())

    def _markup(self, source: str) -> str:
        icons = self.node.modules / "lucide-static/icons"
        return languages.marked(markup.prepared(source, icons))

    def _text(self, name: str) -> str:
        return (self.root / name).read_text(encoding="utf-8")
