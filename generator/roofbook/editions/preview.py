"""Serves the site from memory while an author works, and tells open pages when to reload."""

import html
import mimetypes
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from errno import EADDRINUSE
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import unquote, urlsplit

from watchfiles import watch

from roofbook.errors import Mistake
from roofbook.render.course import Course
from roofbook.render.fingerprint import FOLDERS
from roofbook.system.site_files import Site

HOST = "127.0.0.1"
_TYPES = mimetypes.MimeTypes()  # Python's own table: the registry of Windows may call a script plain text
# A browser forgets how far down a page was once a short notice has taken its place, so the script remembers.
_RELOAD = """<script>{
const key = `roofbook-place:${location.pathname}`, isPage = !document.getElementById("page:notice");
const folds = [...document.querySelectorAll("details")];
if (isPage && sessionStorage[key]) {
  const { top, open } = JSON.parse(sessionStorage[key]);
  sessionStorage.removeItem(key);
  folds.forEach((fold, index) => (fold.open ||= open[index]));
  addEventListener("load", () => document.fonts.ready.then(() => setTimeout(scrollTo, 0, 0, top)));
}
setInterval(async () => {
  if (document.hidden) return;
  const version = await fetch("/.version").then((reply) => reply.text(), () => "%s");
  if (version === "%s") return;
  if (isPage) sessionStorage[key] = JSON.stringify({ top: scrollY, open: folds.map((fold) => fold.open) });
  location.reload();
}, 100);
}</script>"""
_NOTICE = """<!doctype html><html lang="en-GB"><meta charset="utf-8"><meta name="color-scheme" content="light dark">
<title>{0}</title><link rel="icon" href="data:,">
<body style="max-width: 60rem; margin: 3rem auto; padding: 0 1rem; font-family: system-ui, sans-serif">
<h1 id="page:notice">{0}</h1><pre style="white-space: pre-wrap; line-height: 1.5">{1}</pre>
<p>This page reloads when you save. <a href="/">Go to the home page</a></p>"""


class Preview(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # there it would let two servers share a port
    state: tuple[str, Site, str] = ("0", Site(), "")  # version, site and problems: one value, so that they agree
    lost = False  # whether a file of that site has since left the cache

    def show(self, site: Site, problems: str = "") -> None:
        self.state, self.lost = (str(time.time_ns()), site, problems), False


@contextmanager
def previewing(port: int) -> Iterator[Preview]:
    try:
        server = Preview((HOST, port), _Handler)
    except OSError as error:
        cause = f"port {port} is in use" if error.errno == EADDRINUSE else f"cannot open port {port}: {error.strerror}"
        raise Mistake(cause, "Choose another with --port, or any free one with --port 0.") from None
    with server:
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def edits(course: Course) -> Iterator[None]:
    """Yields at once, and then whenever the inputs may have changed.

    It yields every second too, for what a watcher cannot see: a new templates/, or the target of a link.
    """
    yield
    folders = [folder for folder in (*(course.root / name for name in FOLDERS), *course.themes) if folder.is_dir()]
    for _ in watch(*folders, watch_filter=None, step=10, debounce=200, rust_timeout=1000, yield_on_timeout=True):
        yield


def _absence(site: Site, problems: str) -> tuple[int, str]:
    if problems:
        return 500, "The course has a problem"
    return (404, "There is no such page") if site else (503, "The site is being built")


class _Handler(BaseHTTPRequestHandler):
    server: Preview

    def do_GET(self) -> None:
        version, site, problems = self.server.state
        path = unquote(urlsplit(self.path).path).lstrip("/")
        if not path or path.endswith("/"):
            path += "index.html"
        kind, code = _TYPES.guess_type(path)[0] or "text/plain", 200
        try:
            content = version.encode() if path == ".version" else site.get(path)
        except OSError:  # the next build has cleared this version of it out of the cache, or somebody has
            content, site, self.server.lost = None, Site(), True
        if content is None:
            code, title = _absence(site, problems)
            kind, content = "text/html", _NOTICE.format(title, html.escape(problems)).encode(errors="replace")
        if kind == "text/html":
            content += (_RELOAD % (version, version)).encode()
        with suppress(ConnectionError):  # the reader has moved on
            self.send_response(code)
            self.send_header("Content-Type", f"{kind}; charset=utf-8" if kind.startswith("text/") else kind)
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for problems in the course."""
