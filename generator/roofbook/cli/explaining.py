"""The `explain` command."""

from argparse import ArgumentParser, Namespace

from roofbook.arithmetic.terms import Term, leaves
from roofbook.build.computing import compute
from roofbook.cli.courses import run_of
from roofbook.cli.queries import catalogue_of, print_working
from roofbook.lessons.course import Course
from roofbook.problems import Mistake, Problems, suggest
from roofbook.publish.pages.press import Press


def explain_options(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help="a key from site/latest/tables/values.tsv, such as ridge/l4/fp16")


def explain(arguments: Namespace) -> None:
    """Works while the gate is failing, which is when it is needed."""
    key, course = arguments.key, Course(catalogue_of(arguments).root)
    press = Press(course, run_of(course, save=False))
    made = compute(press)
    if not (users := [proof for proof in made.pages if proof.uses(key)]):
        made.problems.refuse()
        raise Mistake(f"no page publishes {key}", suggest(key, made.ledger))
    # A proof has no terms, so one page is rendered again: one that shows the value, if any does.
    page = press.renderer.render(max(users, key=lambda proof: key in proof.rows).lesson, Problems())
    entry = page.entries.get(key)
    terms = entry.terms if entry else (page.terms[key],)
    print_working(f"{key} = {entry.shown if entry else terms[0]}", terms)
    print("It rests on", *map(_grounds, leaves(terms)), sep="\n")
    print("It is used in", *(f"  {proof.path}" for proof in users), sep="\n")


def _grounds(leaf: Term) -> str:
    origin = leaf.origin
    head = f"  {leaf.key}: {leaf}, {origin.basis}" + f" ({origin.where})" * bool(origin.where.file)
    sources = [", ".join(filter(None, (source.title, source.date, source.url))) for source in origin.sources]
    return "\n    ".join(filter(None, [head, leaf.reason, *sources, origin.note]))
