import json

import pytest

import roofbook
from repositories import shrink
from roofbook.catalog.catalogue import Catalogue
from roofbook.scenarios.measurements import results_of

COUNTS = ["--flops", "2GFLOP", "--bytes", "48MB", "--on", "t4"]
RECORD = """
    name: Ours
    credit: Us
    rows:
      - {kind: kernel, device: t4, format: fp16, kernel: My stencil, flops: 2 GFLOP, bytes: 48 MB, measured: 300 µs}
"""


def test_the_command_places_counts_and_a_time(course):
    placed = json.loads(course.run("place", *COUNTS, "--time", "300us", "--json").out)
    assert (placed["bound"], placed["seconds"], placed["share"]) == ("memory", 150e-6, 0.5)  # 48 MB at 320 GB/s
    assert json.loads(course.run("place", *COUNTS, "--json").out)["share"] is None
    assert "faster than the roofline allows" in course.run("place", *COUNTS, "--time", "30us").out


def test_the_library_takes_base_units_and_draws_the_measured_point(course):
    placed = roofbook.place(on="t4", flops=[0, "2e9"], bytes=48e6, time=300e-6, course=course.root)
    assert [float(share) for share in placed.share] == [0.5, 0.5]
    assert "measures 6.667 TFLOP/s" in roofbook.roofline(placed[1], course=course.root).description


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--flops", "2GFLOP", "--on", "t4"], "both flops and bytes"),
        (["matmul", *COUNTS], "either a kernel"),
        ([*COUNTS, "--time", "0us"], "above zero"),
        ([*COUNTS, "--time", "30"], "is a plain number"),
        ([*COUNTS, "--flops", "2TFLOP/s"], "flops must be"),
    ],
)
def test_bad_counts_are_refused(course, options, cause):
    assert cause in course.refusal("place", *options)


def test_a_row_may_state_its_counts(course):
    shrink(course).write("data/measurements/ours.yaml", RECORD)
    (result,), problems = results_of(Catalogue(course.root))
    assert (str(result.share), result.work, problems) == ("50.0%", "My stencil", [])
    course.build()
    assert "My stencil" in course.site()["figures/devices/t4/measured.svg"].decode()
    course.edit("data/measurements/ours.yaml", " bytes: 48 MB,", "")
    assert "does not state its bytes" in course.refusal()
