"""Lists the reference pages. The list is cached, so a build that changes none of them need not read the catalogue."""

from collections.abc import Mapping, Sequence
from functools import cache, partial

from msgspec import Struct

from roofbook.errors import Problems
from roofbook.pipeline.page_builder import PageBuilder
from roofbook.render.lesson import FrontMatter, Lesson
from roofbook.render.page import Usage
from roofbook.render.reference_pages import reference_lessons, template_text


class Listed(Struct, frozen=True):
    id: str
    file: str
    title: str
    summary: str
    about: str


def listed_references(builder: PageBuilder, taught: Sequence[Usage], problems: Problems) -> list[Lesson]:
    course, found = builder.course, Problems()

    @cache
    def lessons() -> dict[str, Lesson]:
        return {lesson.id: lesson for lesson in reference_lessons(course, taught, found)}

    def listing() -> list[Listed]:
        return [
            Listed(one.id, one.file, one.front.title, one.front.summary, builder.cache.digest(one.about))
            for one in lessons().values()
        ]

    def variables(id: str) -> Mapping[str, object]:
        return lessons()[id].variables()

    text = cache(partial(template_text, course))
    listed = builder.remembered("references", taught, list[Listed], listing, found)
    problems += found
    return [
        Lesson(
            one.id,
            one.file,
            FrontMatter(title=one.title, summary=one.summary),
            text(one.file),
            variables=partial(variables, one.id),
            about=(one.about,),
        )
        for one in listed
    ]
