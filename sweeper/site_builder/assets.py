from collections.abc import Mapping
from hashlib import sha256
from pathlib import PurePosixPath

from sweeper.site_files import Site


def digest(*contents: bytes) -> str:
    return sha256(b"".join(contents)).hexdigest()[:12]


class Assets:
    """Files named for their content, so that no cache can ever serve one version for another."""

    def __init__(self) -> None:
        self.files: Site = {}

    def add(self, name: str, content: bytes) -> str:
        """Return the file's address, relative to the page."""
        path = PurePosixPath(name)
        address = f"assets/{path.stem}-{digest(content)}{path.suffix}"
        self.files[address] = content
        return address

    def add_folder(self, name: str, files: Mapping[str, bytes]) -> str:
        """Add files that refer to one another by name, and return their folder's address."""
        folder = f"assets/{name}-{digest(*(files[file] for file in sorted(files)))}"
        self.files |= {f"{folder}/{file}": content for file, content in files.items()}
        return folder
