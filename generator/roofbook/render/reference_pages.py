"""The pages that are generated from the catalogue. Each is a lesson whose text is a file in templates/pages/."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from pathlib import PurePosixPath

from roofbook.catalog.devices import Device
from roofbook.catalog.models import Model
from roofbook.catalog.subjects import DEVICE, WORK
from roofbook.errors import Problems
from roofbook.render.course import Course
from roofbook.render.lesson import FrontMatter, Lesson
from roofbook.render.page import Mention, Usage
from roofbook.render.reference_data import ReferenceData, contexts_of
from roofbook.scenarios.catalogue_rankings import MEASURES, RankInKind, ranked_by, ranks_in_kind
from roofbook.scenarios.device_figures import citations, listings
from roofbook.system.reading import read_text

PLANNED = "qwen3-32b"  # the model on the page of plans, if the course has it
OVERVIEWS = {
    "compare": ("Devices compared", "The whole catalogue, side by side."),
    "rankings": ("Rankings", "By ridge, by efficiency and by capacity."),
    "serving": ("Models on devices", "How many chips each model needs, and how fast it could answer."),
    "formulas": ("Formula sheet", "Every formula and kernel, with its unit and meaning."),
    "sources": ("Sources", "Where each figure was read, and how far to trust it."),
    "measurements": ("Measurements", "What real hardware reached, beside its ceiling."),
    "forecasts": ("Forecasts against measurements", "How far the forecast was from runs that it had not seen."),
    "plan": ("Planning a service", "Which chips, and how many, meet a target."),
    "explorer": ("Roofline explorer", "Drag a kernel along the roofs of any devices, or of your own card."),
    "calculator": ("Serving calculator", "Memory, chips and decode speed for any model on any device."),
    "training-calculator": ("Training calculator", "Memory, traffic and time for a training run in any layout."),
}


Variables = Callable[[], Mapping[str, object]]


def template_text(course: Course, file: str) -> str:
    paths = (theme / file.removeprefix("templates/") for theme in course.themes)
    return read_text(next(path for path in paths if path.is_file()), file)


def reference_lessons(course: Course, taught: Sequence[Usage], problems: Problems) -> Iterator[Lesson]:
    """Each says what it is about, and is rendered again only when that changes, or the rest of data/ does."""

    text_of = cache(partial(template_text, course))

    def page(id: str, template: str, heading: tuple[str, str], about: Sequence[object], variables: Variables) -> Lesson:
        file, front = f"templates/pages/{template}.md", FrontMatter(title=heading[0], summary=heading[1])
        return Lesson(id, file, front, text_of(file), variables=variables, about=tuple(about))

    def overview(id: str, about: Sequence[object], **variables: object) -> Lesson:
        return page(id, id, OVERVIEWS[id], about, lambda: variables)

    catalogue, data = course.catalogue, ReferenceData(course, taught, problems)
    devices, models, servers, sheets = data.devices, data.models, data.servers, data.sheets
    kernels, formulary = catalogue.kernels.all(problems), catalogue.formulary
    live = bool(servers and kernels)  # the widgets need something to start from
    yield overview("compare", devices, devices=devices, sheets=sheets)
    yield overview("rankings", devices, leagues={measure: ranked_by(sheets, measure) for measure in MEASURES})
    yield overview("serving", [*models, *servers], runs=data.runs, devices=servers, live=live)
    yield overview("formulas", (), formulary=formulary, kernels=kernels)
    citing = [*devices, *models, *((usage.page, usage.citations) for usage in taught)]
    citing += [PurePosixPath(collection.folder) for collection in (catalogue.facts, catalogue.measurements)]
    yield overview("sources", citing, sources=data.sources(), reports=catalogue.measurements.all(problems))
    if catalogue.measurements.paths:
        yield overview("measurements", ())
    if models and servers:
        yield overview("forecasts", (), formulary=formulary)
        example = max(data.favourites(WORK, models), key=lambda model: model.id == PLANNED)
        yield overview("plan", [example, *servers], served=example, devices=servers, live=live)
    if live:
        cards = data.favourites(DEVICE, servers)[:3]
        work = max(kernels, key=lambda kernel: kernel.id == "matmul")  # its one size carries it across every ridge
        yield overview("explorer", cards, cards=cards, work=work)
        served = data.favourites(WORK, models or [catalogue.model("70B")])[0]
        yield overview("calculator", [served, cards[0]], served=served, card=cards[0])
        for chip in [card for card in cards if card.scale != "rack"][:1]:  # a rack has no layout
            yield overview("training-calculator", [served, chip], trained=served, card=chip)
    for model in models:
        used_by = data.users.get((WORK, model.id), [])
        yield page(
            f"models/{model.id}",
            "model",
            (model.name, "Its shape, its size and what it takes to serve."),
            [model, *servers, used_by],
            partial(_model_variables, data, model, live, used_by),
        )
    for device, places in ranks_in_kind(sheets).items():
        used_by = data.users.get((DEVICE, device.id), [])
        yield page(
            f"devices/{device.id}",
            "device",
            (device.name, f"{device.spec.vendor} · {device.kind}"),
            [device, used_by, *((one.place.rank, one.place.caveat, one.among, one.footing) for one in places)],
            partial(_device_variables, device, places, used_by),
        )


def _model_variables(data: ReferenceData, model: Model, live: bool, used_by: list[Mention]) -> dict[str, object]:
    return {
        "model": model,
        "runs": data.runs[model],
        "live": live,
        "contexts": contexts_of(model),
        "formulary": data.catalogue.formulary,
        "sources": model.sources,
        "used_by": used_by,
    }


def _device_variables(device: Device, places: Sequence[RankInKind], used_by: list[Mention]) -> dict[str, object]:
    figures, sources = listings(device), citations(device)
    return {"device": device, "figures": figures, "standings": places, "sources": sources, "used_by": used_by}
