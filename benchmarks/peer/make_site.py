"""A peer's whole build in one process: python make_site.py DRAWING_MODULE BUILDER_MODULE"""

import sys
from importlib import import_module
from pathlib import Path

from records import records

drawing, builder = sys.argv[1:]
import_module(drawing).draw({Path("docs", path): chart for path, chart in records("figures").items()})
import_module(builder).cli(["build"])
