"""For each page, a script of the terms behind its numbers. It is loaded when a reader first asks about one."""

from roofbook.lessons.page import Page
from roofbook.publish.live.parcels import Parcel


def trace_files(page: Page) -> dict[str, bytes]:
    return {f"live/terms/{page.id}.js": _script(page)} if page.terms else {}


def _script(page: Page) -> bytes:
    parcel = Parcel(page.terms)
    findings = {
        key: (entry.shown, [parcel.term[page.terms[term.key]] for term in entry.terms])
        for key, entry in page.entries.items()
        if key not in page.terms
    }
    return parcel.script("page", keys=parcel.terms(page.terms), findings=findings)
