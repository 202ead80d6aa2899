import threading

from layerproof.cli import terminal


def test_a_log_gets_a_line_every_so_often_with_all_that_is_going_on(monkeypatch):
    monkeypatch.setattr(terminal, "_LOG_SECONDS", 0.01)
    seen = threading.Event()
    wanted = "s] one: running, 1,200 of 4,000; layerproof: writing the report"
    monkeypatch.setattr(terminal._LogProgress, "announce", lambda _, line: line.endswith(wanted) and seen.set())
    with terminal.display() as progress:
        for target in "one", "two", "three":
            progress.status(target, "waiting")
        progress.advance("one", 1200, 4000)
        progress.finish("two", "done")
        progress.stage("writing the report")
        assert seen.wait(120)


def test_a_short_run_logs_only_its_installs_and_its_end(monkeypatch, capsys):
    monkeypatch.setattr(terminal, "_LOG_SECONDS", 600)
    with terminal.display() as progress:
        progress.stage("reading the cases")
        progress.install("one", "installing")
        progress.status("one", "running")
        progress.advance("one", 1000, 1000)
        progress.finish("one", "done")
    assert capsys.readouterr().err == "one: installing\none: done\n"
