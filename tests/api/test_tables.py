import csv
import io
from pathlib import Path

import pandas
import pytest
from typer.testing import CliRunner

from layerproof import LayerproofError, api
from layerproof.cli.commands import app
from layerproof.results.records import Mismatch, Result, Run, TargetInfo


def exported(**fields):
    result = Result(
        **{"id": "a", "target": "t", "layers": (), "verdict": "fail", "cause": None, "message": "", **fields}
    )
    run = Run(format=1, targets=(TargetInfo(name="t"),), results=(result,))
    [row] = csv.DictReader(io.StringIO(api.export_csv(run), newline=""))
    return row, api.to_dataframe(run).iloc[0]


def test_a_run_becomes_a_frame_and_the_same_table_as_csv(space):
    space.fakes(fake={"DEFECT": "no_gamma", "ONLY": "0.25"})
    space.case(options="{epsilon: $e}", extra="matrix: {e: [0.5, 0.25]}")
    run = space.run(output="out")
    frame = api.to_dataframe("out")
    assert frame[["case", "parameters", "version", "verdict"]].values.tolist() == [
        ["plain", "e=0.5", "1.0", "pass"],
        ["plain", "e=0.25", "1.0", "fail"],
    ]
    assert frame.cause.isna().tolist() == [True, False]
    assert (frame.step[1], frame.actual[1]) == (2, run.results[1].mismatch.actual)
    assert len(api.to_dataframe(["out", "out/results.json"])) == 4
    printed = CliRunner().invoke(app, "export out").stdout
    api.export_csv(run, "table.csv")
    assert printed == Path("table.csv").read_text()
    again = pandas.read_csv("table.csv", dtype=frame.dtypes.to_dict())
    pandas.testing.assert_frame_equal(again, frame)


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        *((f"{start}1+1", f"'{start}1+1") for start in ("=", "+", "-", "@", " =", "\uff1d")),
        ("\t=1", "'\\t=1"),
        ("\r=1", "'\\r=1"),
        ("a\n=1\r\n\x00\x1b[2J", "a\\n=1\\r\\n\\x00\\x1b[2J"),
        ('a","=1', 'a","=1'),
    ],
)
def test_text_stays_text_in_a_spreadsheet_and_as_it_was_in_a_frame(text, cell):
    row, record = exported(id=text, message=text)
    assert (row["id"], row["message"], record.message) == (cell, cell, text)


def test_negative_numbers_stay_numbers_and_infinity_is_no_formula():
    numbers = {"expected": -1.5, "actual": float("-inf")}
    row, record = exported(mismatch=Mismatch(kind="value", tensor="y", role="output", text="", probe=0, **numbers))
    assert (row["expected"], row["actual"], record.actual) == ("-1.5", "'-inf", float("-inf"))


def test_the_results_are_never_written_over(space):
    text = '{"format": 1, "targets": [], "results": []}'
    space.write("out/results.json", text)
    with pytest.raises(LayerproofError, match="would replace these results"):
        api.export_csv("out", "out/results.json")
    assert Path("out/results.json").read_text() == text
    assert api.to_dataframe("out").verdict.tolist() == []
