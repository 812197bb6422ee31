"""Serve the built site under a sub-path, and open it in the machine's own chromium."""

import shutil
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import expect, sync_playwright
from support import ROOT

SITE = ROOT / "site"
SUB_PATH = "/games/riverkit/"
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "outside")

    def log_message(self, *_):
        pass


@contextmanager
def served_site():
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=SITE)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.shutdown()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        # No name resolves, so a page that did call an outside host would be seen to, and reach nothing.
        flags = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=flags)


def wait_for_pack(page):
    expect(page.locator("#status")).to_have_text("Your pack is ready.", timeout=120_000)
