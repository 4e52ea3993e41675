"""What a reviewer sees in site/latest/tables/ after a change to the catalogue."""

from reading import X1

ALL, SHOWN = "tables/all.txt", "tables/shown.tsv"


def lines_of(course):
    course.build()
    tables = {path: text for path, text in course.site().items() if path.startswith("tables/")}
    lines = {(path, line) for path, text in tables.items() for line in text.decode().splitlines()}
    return {(path, line) for path, line in lines if path != ALL and not (path == SHOWN and line.startswith("#"))}


def test_a_new_device_adds_its_own_lines_and_changes_only_the_orders(course):
    before = lines_of(course)
    course.write("data/devices/x1.yaml", X1.replace("96 GB", "96 GiB").replace("4 TB/s", "3,700 GiB/s"))
    after = lines_of(course)
    assert {line.split("\t")[0] for _, line in before - after} == {
        "ranking/rankings/ridge-chips-dense-bf16",
        "ranking/rankings/memory-chips",
    }
    assert [(path, line) for path, line in after - before if "x1" not in (path + line).lower()] == []


def test_a_new_bandwidth_changes_only_the_lines_that_rest_on_it(course):
    before = lines_of(course)
    course.edit("data/devices/t4.yaml", "320 GB/s", "300 GB/s")
    changed = before ^ lines_of(course)
    ledger = [line for path, line in changed if path == "tables/values.tsv"]
    assert any(line.startswith("ridge/t4/fp16\t217 FLOP/byte") for line in ledger)
    assert all("bandwidth/t4" in line for line in ledger)
    assert all(line.startswith("T4") or "/t4/" in path for path, line in changed if path.endswith(".csv"))


def test_the_committed_files_hold_every_table_and_every_shown_value(course):
    course.lesson('{% call table("cards") %}\nCard | Ridge\nT4 | {{ ridge(t4) }}\n{% endcall %}')
    course.build()
    site = {path: content.decode() for path, content in course.site().items() if path.startswith("tables/")}
    assert "\nlesson/cards.csv\n Card,Ridge (FLOP/byte)\n T4,203\n" in site[ALL]
    tables = {f"tables/{line}" for line in site[ALL].splitlines() if not line.startswith(" ")}
    assert tables == {path for path in site if path.endswith(".csv")}
    shown, ledger = (
        [line.split("\t")[:2] for line in site[path].splitlines()] for path in (SHOWN, "tables/values.tsv")
    )
    assert [row for row in shown if row[0][0] != "#"] == [row for row in ledger if row[0][0] != "#"]


def test_a_change_too_small_to_be_shown_changes_its_pages_checksum(course):
    course.lesson('{{ derive("third", "x / 3.0001", x=ridge(t4), unit="FLOP/byte") }}')
    course.build()
    before = set(course.site()[SHOWN].splitlines())
    course.edit("content/lesson.md", "3.0001", "3.0002")
    course.build()
    assert [line.split(b"\t")[0] for line in set(course.site()[SHOWN].splitlines()) - before] == [b"#lesson"]
