"""A deck as one HTML file that needs no other, or as a PowerPoint file, which pandoc writes."""

import json
from base64 import b64encode
from collections.abc import Mapping, Sequence

from roofbook.errors import Mistake, Where
from roofbook.exports.markup import unstyled
from roofbook.exports.pdf_and_epub import pandoc, scratch_folder, with_fonts
from roofbook.exports.slides.deck import Deck
from roofbook.exports.slides.pictures import Image
from roofbook.exports.slides.pptx_design import reference_deck, with_small_type
from roofbook.pipeline.assets import FONTS, installed
from roofbook.pipeline.rendered_page import RenderedPage
from roofbook.render.course import Course
from roofbook.render.theme import theme_environment, theme_mistakes

RASTERS = """#set page(width: auto, height: auto, margin: 0pt, fill: white)
#for name in json("pictures.json") { page(image(name, width: 9in)) }"""


def html(course: Course, deck: Deck) -> bytes:
    maths = b64encode(installed(FONTS["maths.ttf"]).read_bytes()).decode() if "<math" in deck.page.html else ""
    return _rendered(course, "slides/deck.html", deck, maths_font=maths).encode()


def pptx(course: Course, deck: Deck) -> bytes:
    """Formulas are plain text, since an equation object blanks its slide in every program but PowerPoint itself."""
    pictures = list(dict.fromkeys(slide.picture for slide in deck.slides if slide.picture))
    names = {picture: f"{number}.png" for number, picture in enumerate(pictures)}
    source = unstyled(_rendered(course, "slides/pptx.html", deck, names=names))
    rasters = _rasters(pictures, Where(deck.page.lesson.file))
    with scratch_folder(dict(zip(names.values(), rasters, strict=True))) as folder:
        (folder / "reference.pptx").write_bytes(reference_deck(course.outline.data_date))
        return with_small_type(pandoc(course.outline.data_date, source, folder, "--to=pptx", "--slide-level=1"))


DECKS = {"html": html, "pptx": pptx}


def deck_files(
    course: Course, kinds: Sequence[str], figures: Mapping[str, bytes], page: RenderedPage
) -> tuple[int, dict[str, bytes]]:
    """How many slides a lesson makes with its title slide, and its deck as each kind of file."""
    deck = Deck(page, figures, course.files)
    return len(deck.slides) + 1, {kind: DECKS[kind](course, deck) for kind in kinds}


def _rendered(course: Course, template: str, deck: Deck, **variables: object) -> str:
    with theme_mistakes():
        found = theme_environment(course.themes).get_template(template)
        return found.render(variables, course=course.outline, front=deck.page.lesson.front, slides=deck.slides)


def _rasters(pictures: Sequence[Image], where: Where) -> list[bytes]:
    """As PNG, which every presentation program shows."""
    import typst

    files = {f"{number}{one.suffix}": one.content for number, one in enumerate(pictures)}
    sources = {"pictures.json": json.dumps(list(files)).encode(), "main.typ": RASTERS.encode()}
    with scratch_folder(with_fonts(files) | sources) as folder:
        try:
            pages = typst.compile(folder / "main.typ", font_paths=[folder], format="png", ppi=180)
        except typst.TypstError as error:
            cause = f"a picture of this lesson cannot be read: {error.message}"
            raise Mistake(cause, "Save it again.", where) from None
    return (pages if isinstance(pages, list) else [pages])[: len(pictures)]
