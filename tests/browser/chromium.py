"""Finding a browser for the tests. Run as a script, it fails if there is none."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The shell comes first: a whole browser spends a second on its own toolbar for each page that a test opens.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
FLAGS = (
    *("--disable-gpu", "--disable-quic", "--no-first-run"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
)
ADVICE = "Install Chromium or Chrome, or set HEXMAT_BROWSER to the path of one."


def find(playwright):
    if chosen := os.environ.get("HEXMAT_BROWSER"):
        return shutil.which(chosen)
    downloaded = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), downloaded if Path(downloaded).exists() else None)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        found = find(playwright)
    sys.exit(found is None)
