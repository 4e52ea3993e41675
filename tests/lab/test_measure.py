import re
import shutil
import sys

import pytest

from courses import Course
from repositories import shrink
from roofbook.catalog.catalogue import Catalogue
from roofbook.errors import Mistake
from roofbook.lab.record import kernel_of, record_of, row_of, save
from roofbook.lab.trials import trials
from roofbook.scenarios.measurements import results_of

# Far faster than any machine that runs the tests, so that the gate has nothing to say.
HOST = """
    name: Host
    vendor: Example
    kind: CPU
    source: {title: Round numbers}
    peak: {fp32: {dense: 50 TFLOP/s}}
    bandwidth: 2,000 GB/s
"""


def test_it_gives_the_command_that_installs_pytorch(course, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    assert "-m pip install torch" in course.refusal("measure", "--as", "l4")
    assert not (course.root / "data/measurements").exists()


def test_a_row_holds_the_median_and_the_spread(catalogue):
    _, copy, add, *_ = trials(quick=True)
    samples = [0.001, 0.009, 0.002, 0.0015, 0.0025]
    assert row_of(catalogue, "fp16", add, samples) == (
        "{kind: kernel, kernel: add, format: fp16, size: {n: 2048}, measured: 2000 µs, spread: 50.0%}"
    )
    assert "working_set: 67108864 bytes, measured: 33.55 GB/s" in row_of(catalogue, "fp16", copy, samples)


@pytest.mark.parametrize("quick", [True, False])
def test_each_trial_moves_the_bytes_that_its_kernel_counts(catalogue, quick):
    for trial in trials(quick):
        counted = kernel_of(catalogue, trial).givens(catalogue.format("int8"))["bytes"].value
        moved = sum(rows * columns for rows, columns in (*trial.inputs, trial.output))
        assert counted <= moved < counted * 1.04  # decode leaves out its activations


def test_a_record_never_replaces_another(course):
    course.write("data/measurements/L4-Today.yml", "kept")
    names = [
        save(course.root / "data/measurements", "l4-today.yaml", record_of({"credit": 'A "B": C'}, [])).name
        for _ in range(2)
    ]
    assert names == ["l4-today-2.yaml", "l4-today-3.yaml"]
    assert course.read("data/measurements/L4-Today.yml") == "kept"


def test_a_real_run_on_the_cpu_is_plotted_by_the_next_build(course, torch):
    shrink(course).write("data/devices/host.yaml", HOST)
    outcome = course.run("measure", "--as", "host", "--format", "fp32", "--quick")
    assert outcome.code == 0, outcome.err
    results, problems = results_of(Catalogue(course.root))
    assert not problems
    assert [run.row.kernel for run in results[:7]] == ["add", "copy", "add", "affine", "decode", "decode", "matmul"]
    assert all(torch.__version__ in run.row.software and run.row.repetitions == 5 for run in results)
    course.build()
    assert "FP32 matmul" in course.site()["figures/devices/host/measured.svg"].decode()


def test_the_cpu_is_never_recorded_as_a_gpu(course, torch):
    course.write("data/devices/host.yaml", HOST.replace("CPU", "datacenter GPU"))
    assert "kind is datacenter GPU" in course.refusal("measure", "--as", "host", "--backend", "cpu")


def test_it_says_how_to_add_a_device(course):
    message = course.refusal("measure", "--as", "l5")
    assert "there is no device 'l5'" in message
    assert "write data/devices/ID.yaml" in message


def test_an_unknown_machine_in_an_empty_folder_gets_a_report_and_files_for_a_course(
    course, torch, tmp_path, capsys, monkeypatch
):
    has = {"cpu_name": "Acme <b>Z1", "l1d_cache_size": 32768}
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: has)
    (folder := tmp_path / "empty").mkdir()
    outcome = Course(folder, capsys).run("measure", "--quick", "--backend", "cpu")
    assert outcome.code == 0, outcome.err
    page, record, device = sorted(folder.iterdir())
    html = page.read_text(encoding="utf-8")
    assert all(text in html for text in ("this Acme &lt;b&gt;Z1", "FP32 measured", "Launch overhead", "32 KiB"))
    assert not re.search(r"<b>|<script|<link|src=|url\(", html)
    (shrink(course).root / "data/measurements").mkdir()
    shutil.copy(record, course.root / "data/measurements")
    shutil.copy(device, course.root / "data/devices")
    course.build()
    assert "figures/devices/acme-b-z1/measured.svg" in course.site()


def test_the_operations_do_what_their_kernels_say(torch):
    from roofbook.lab.bench import operations

    x, y = torch.tensor([[1.0, 2.0], [3.0, 4.0]]), torch.tensor([[0.0, 1.0], [2.0, 0.0]])
    expected = {
        "copy": ([x], [[1, 2], [3, 4]]),
        "add": ([x, y], [[1, 3], [5, 4]]),
        "affine": ([x], [[3, 5], [7, 9]]),
        "decode": ([x, y], [[2, 2], [4, 6]]),
        "matmul": ([x, y], [[4, 1], [8, 3]]),
    }
    for name, (inputs, answer) in expected.items():
        assert operations("cpu")[name](torch.zeros(2, 2), *inputs).tolist() == answer


def test_every_trial_rotates_its_operands_and_a_wrong_answer_is_caught(torch):
    from roofbook.lab.bench import Bench, check, operations

    for trial in trials(quick=True)[2:7]:
        first, second, *_ = Bench("cpu", "fp32", 1024, [trial]).operands(trial)
        assert all(a.data_ptr() != b.data_ptr() for a, b in zip(first, second, strict=True))
        result = operations("cpu")[trial.kernel](*second)
        check(trial, result, second[1:])
        with pytest.raises(Mistake, match="wrong answer"):
            check(trial, result, first[1:])
