"""Arguments, printing and exit codes. The only part that prints."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper
from keyword import iskeyword
from pathlib import Path

from roofbook.cli.terminal import report, system_failure
from roofbook.errors import Problems, Refused
from roofbook.wording import capital

# Each command's module has `NAME_options(parser)` if it takes any, and `NAME(arguments)`, which returns an exit code
# or nothing. Only the chosen module is imported, so a query never pays for the site builder.
COMMANDS = {
    "build": ("building", "check the course and write site/latest/"),
    "check": ("building", "run every check and write nothing"),
    "serve": ("previewing", "serve the site on loopback, and rebuild it on every change"),
    "accept": ("building", "rewrite the drifted numbers in content/acceptance.yaml"),
    "explain": ("explaining", "show a published value's working, down to its sources"),
    "diff": ("reviewing", "say what the working tree changes, against a commit or an edition"),
    "release": ("releasing", "freeze a passing build as an edition, site/NAME/"),
    "publish": ("releasing", "commit the editions and a fresh build to the gh-pages branch"),
    "export": ("exporting", "write the course as a zip, a PDF or an EPUB, or its lessons as slides or quizzes"),
    "new": ("starting", "start a course of your own"),
    "upgrade": ("starting", "remove a course's unedited copies of the formulas, the formats and the theme"),
    "worksheet": ("worksheets", "write printable sheets that vary a lesson's exercises, and their key"),
    "spoilers": ("spoiling", "find the places where a lesson shows the result of one of its exercises"),
    "devices": ("devices", "list the catalogue, or show a device's figures and their sources"),
    "ridge": ("roofline", "work out the ridge of one or more devices"),
    "place": ("roofline", "place a kernel on a device's roofline"),
    "model": ("serving", "count a model's parameters and its KV cache"),
    "decode": ("serving", "work out whether a model fits on a device, and how fast it can decode"),
    "forecast": ("forecasting", "forecast the speed that a real engine will reach, with a band"),
    "plan": ("planning", "rank the set-ups that would serve a model at a target speed"),
    "calibrate": ("calibrating", "fit the forecast's constants to the shipped runs and the course's own"),
    "train": ("training", "work out the memory, time and layout of a training run"),
    "measure": ("measuring", "measure this machine's roofline, and write a report and a record"),
    "import": ("importing", "put the output of Nsight Compute, llama-bench or vllm bench serve beside its ceiling"),
}


def main(argv: Sequence[str] | None = None) -> int:
    """With no arguments, the process is ours and not a caller's."""
    if argv is not None:
        return _run(argv)
    for stream in (sys.stdout, sys.stderr):  # Windows would otherwise choose a code page, which has no ≈ or →
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    if "measure" not in sys.argv[1:]:  # what is timed should run as it would for anybody
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # figures import NumPy, whose threads would only spin
        gc.set_threshold(4_000_000)  # nearly all that a command makes is in use until it ends
    code = _run(sys.argv[1:])
    gc.freeze()  # so that leaving does not search it all for garbage
    return code


def _run(words: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="roofbook", description="Reason about accelerators from their datasheets.")
    parser.add_argument(
        "-C", dest="folder", metavar="DIR", type=Path, default=Path(), help="the course (default: the current folder)"
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    # The other commands are needed only to list them, in the help or after a mistake.
    for name in words[:1] if words and words[0] in COMMANDS else COMMANDS:
        module_name, summary = COMMANDS[name]
        command = commands.add_parser(name, help=summary, description=capital(summary) + ".")
        if name in words:
            module = import_module(f"roofbook.cli.{module_name}")
            command.set_defaults(run=getattr(module, f"{name}_" if iskeyword(name) else name))
            getattr(module, f"{name}_options", lambda _parser: None)(command)
    arguments = parser.parse_args(words)
    problems = Problems()
    try:
        with problems.gathering():
            code: int | None = arguments.run(arguments)
            print(end="", flush=True)
            return code or 0
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(system_failure(error), file=sys.stderr)
        return 1
    report(Refused(problems))
    return 1
