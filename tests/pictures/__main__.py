"""`make pictures`. Name `guides` or `readme` as an argument to make only those."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.pictures import guides, readme
from tests.support.programs import program

FLAGS = [
    "--host-resolver-rules=MAP *.test 127.0.0.1",
    "--no-proxy-server",
    # Pebble's root is new each time. The walk checks the certificate against it for itself.
    "--ignore-certificate-errors",
]
os.environ["FONTCONFIG_FILE"] = str(Path(__file__).with_name("fonts.conf"))

if __name__ == "__main__":
    expect.set_options(timeout=30_000)
    chromium = program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        for name in sys.argv[1:] or ("guides", "readme"):
            with TemporaryDirectory() as folder:
                {"guides": guides, "readme": readme}[name].take(browser, Path(folder))
