import errno
import os

import pytest

from layerproof import LayerproofError
from layerproof.files import read_text, replacing, write_atomically


@pytest.mark.parametrize(
    ("trouble", "raised"),
    [(OSError(errno.ENOSPC, "No space left on device"), LayerproofError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_failed_write_leaves_every_old_file_and_no_new_one(tmp_path, monkeypatch, trouble, raised):
    files = [tmp_path / "first", tmp_path / "second"]
    write_atomically(dict.fromkeys(files, "old"))
    calls = []

    def fsync(_):
        calls.append(1)
        if len(calls) == 2:
            raise trouble

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(raised):
        write_atomically(dict.fromkeys(files, "new"))
    assert {path: path.read_text() for path in tmp_path.iterdir()} == dict.fromkeys(files, "old")


def test_a_file_whose_writing_failed_half_way_never_takes_its_place(tmp_path):
    def parts():
        yield "half"
        raise ZeroDivisionError

    with replacing() as staging:
        staging.write(tmp_path / "whole", ["a", "b"])
        with pytest.raises(ZeroDivisionError):
            staging.write(tmp_path / "half", parts())
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"whole": "ab"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_the_unicode_encoding_and_the_kind_of_line_end_do_not_matter(tmp_path, encoding):
    (tmp_path / "a").write_bytes("a é\r\nb\rc\n".encode(encoding))
    assert read_text(tmp_path / "a") == "a é\nb\nc\n"


def test_another_encoding_is_refused_with_its_line_and_the_remedy(tmp_path):
    (tmp_path / "a").write_bytes("a\né.".encode("cp1252"))
    with pytest.raises(LayerproofError, match=r"a:2: this is not UTF-8 text\n  Save the file as UTF-8"):
        read_text(tmp_path / "a")
