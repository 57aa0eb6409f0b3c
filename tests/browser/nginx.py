"""Runs deploy/nginx.conf on loopback, laid out as the Dockerfile lays it out."""

import os
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from sweeper.site import write
from tools.browsers import program

DEPLOY = Path(__file__).parents[2] / "deploy"
_LISTEN = "listen 8080;"


@contextmanager
def serving(site, folder):
    write(site, folder / "site")
    subprocess.run(["sh", DEPLOY / "precompress.sh", folder / "site"], check=True)
    (folder / "run").mkdir()
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    configuration = (DEPLOY / "nginx.conf").read_text()
    assert configuration.count(_LISTEN) == 1
    (folder / "nginx.conf").write_text(configuration.replace(_LISTEN, f"listen {address};"))

    command = [program("nginx"), "-e", "stderr", "-p", folder, "-c", "nginx.conf"]
    if os.geteuid() == 0:  # Its workers would become `nobody`, who cannot read pytest's folders.
        command += ["-g", "user root;"]
    with subprocess.Popen(command) as server:
        try:
            while not (folder / "run/nginx.pid").exists():  # Written once it is listening.
                assert server.poll() is None, "nginx did not start"
                time.sleep(0.01)
            yield f"http://{address}/"
        finally:
            server.terminate()
