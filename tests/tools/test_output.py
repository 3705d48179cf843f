"""A build deletes nothing but an earlier build's files."""

from cluegiver.tools import output
from cluegiver.tools.cli import main
from cluegiver.tools.site.files import read_folder


def test_a_folder_that_is_not_a_build_is_refused(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["build", str(tmp_path)]) == 1
    assert "is not a build" in capsys.readouterr().err
    assert read_folder(tmp_path) == {"index.html": b"mine"}


def test_a_file_is_refused(tmp_path, capsys):
    (tmp_path / "file").write_text("mine")
    assert main(["build", str(tmp_path / "file")]) == 1
    assert "is a file" in capsys.readouterr().err


def test_a_rebuild_drops_stale_files_and_keeps_added_ones(tmp_path):
    output.write(tmp_path, {"index.html": b"1", "old/app.zip": b"1"})
    (tmp_path / "CNAME").write_text("mine")
    output.write(tmp_path, {"index.html": b"2"})
    assert read_folder(tmp_path) == {"CNAME": b"mine", "index.html": b"2"}
    assert not (tmp_path / "old").exists()


def test_a_damaged_record_deletes_nothing_outside_the_folder(tmp_path):
    (tmp_path / "notes").write_text("mine")
    output.write(tmp_path / "site", {"index.html": b"1"})
    (tmp_path / "site" / output.RECORD).write_text("../notes\n\n.")
    output.write(tmp_path / "site", {"index.html": b"2"})
    assert (tmp_path / "notes").exists()
