"""A checkout is the same on Windows, where Git would otherwise change the line ends."""

import shutil
import subprocess

from tests.conftest import ROOT


def test_git_on_windows_checks_out_the_bytes_that_were_committed(tmp_path):
    names = (".gitattributes", "deploy/precompress.sh", ".ci/run", "Makefile", "package-lock.json")
    files = {name: (ROOT / name).read_bytes() for name in names}
    files["tests/fixtures/board.txt"] = b"3x2\r\n"
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    git = [shutil.which("git"), "-c", "core.autocrlf=true", "-c", "core.safecrlf=false"]
    for command in (["init"], ["add", "."], ["checkout-index", "--all", "--prefix=copy/"]):
        subprocess.run([*git, *command], cwd=tmp_path, check=True, capture_output=True)
    assert {name: (tmp_path / "copy" / name).read_bytes() for name in files} == files
