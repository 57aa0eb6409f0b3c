"""Starts Firefox and WebKit under WebDriver, on a profile that outlasts them."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

from selenium import webdriver

from tests.engines import webkit_window
from tools.browsers import program

# Selenium is given every path, and must neither fetch a driver nor report on its use.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

_FIREFOX_PREFERENCES = {
    "browser.download.folderList": 2,  # The folder that we name.
    "browser.download.alwaysOpenPanel": False,
    "devtools.console.stdout.content": True,
    "intl.accept_languages": "en",
    "network.dns.disabled": True,  # Keeps it from calling home. Our host is a bare address.
}


def firefox(profile, log, size):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.enable_bidi = True
    for argument in ("--headless", "--profile", str(profile)):
        options.add_argument(argument)
    options.preferences.update(_FIREFOX_PREFERENCES)
    options.set_preference("browser.download.dir", str(profile))
    service = webdriver.FirefoxService(program("geckodriver"), log_output=str(log))
    driver = webdriver.Firefox(options, service)
    # A window cannot be made as narrow as a phone.
    driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
    return driver


def webkit_environment(profile, display):
    return os.environ | {
        "DISPLAY": display,
        "GDK_BACKEND": "x11",
        "HOME": str(profile),  # Where downloads go.
        # No wasm interpreter: see "A rare crash in WebKit" in docs/browsers.md.
        "JSC_useWasmIPInt": "0",
        "JSC_useWasmLLInt": "0",
        "LC_ALL": "C.UTF-8",
        "LANGUAGE": "en",
        "NO_AT_BRIDGE": "1",
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # There is no GPU, and emulating one is slow.
    }


def webkit(profile, log, size, display, **window):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = sys.executable
    options.set_capability("browserName", webkit_window.APPLICATION)
    options.add_argument(webkit_window.__file__)
    options.add_argument(json.dumps({"profile": str(profile), **size, **window}))
    service = webdriver.WebKitGTKService(
        program("webkit2gtk-driver"), log_output=str(log), env=webkit_environment(profile, display)
    )
    driver = webdriver.WebKitGTK(options, service)
    driver.command_executor.client_config.timeout = 120  # As for Firefox; by default it has none.
    return driver


@contextmanager
def virtual_display():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and names it once it is ready."""
    command = [
        program("xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1600x1000x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            server.terminate()
