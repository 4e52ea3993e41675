"""The page that tells a reader what changed since the edition before."""

from collections.abc import Sequence

from roofbook.errors import Mistake, Where
from roofbook.pipeline.edition_files import Edition, read_snapshot
from roofbook.pipeline.rendered_page import RenderedPage, rendered_page
from roofbook.render.course import Course
from roofbook.render.lesson import FrontMatter, Lesson
from roofbook.render.page import Heading, Page
from roofbook.render.sandbox import Sandbox
from roofbook.review.changes import Comparison
from roofbook.review.reports import student_report
from roofbook.review.snapshots import snapshot

ID, TEMPLATE = "changes", "changes.html"


def changes_page(
    course: Course, theme: Sandbox, pages: Sequence[RenderedPage], earlier: Sequence[Edition]
) -> RenderedPage:
    if name := course.lesson_files.get(ID):
        raise Mistake("a generated page has this name", "Rename the file.", Where(f"content/{name}"))
    previous, report = earlier[0] if earlier else None, {}
    if previous:
        before = read_snapshot(course.root / "site" / previous.name)
        report = student_report(Comparison(before, snapshot(course, pages)))
    headings = [Heading(2, title.lower().replace(",", "").replace(" ", "-"), title) for title in report]
    template = theme.get_template(TEMPLATE)
    html = template.render(previous=previous, sections=list(zip(headings, report.values(), strict=True)))
    front = FrontMatter(title="What changed", summary="The figures and results that differ from the edition before.")
    lesson = Lesson(ID, f"templates/{TEMPLATE}", front, "")
    return rendered_page(Page(lesson, html, complete=True, headings=headings), values=True)
