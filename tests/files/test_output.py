import errno
import os
import stat
from pathlib import Path

import pytest

from hexmat import BadInput
from hexmat.files.output import check_writable, write_file

posix = pytest.mark.skipif(os.name != "posix", reason="needs links, permissions and names for pipes")


@pytest.fixture
def old(tmp_path):
    (tmp_path / "log.md").write_text("old")
    return tmp_path / "log.md"


def test_a_write_that_fails_leaves_the_old_file_and_no_other(old, monkeypatch):
    def fill_the_disk(path, data, write=Path.write_bytes):
        write(path, data[:1])
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(BadInput, match=r"log\.md: cannot be written \(No space left"):
        write_file(old, b"new")
    assert {path: path.read_text() for path in old.parent.iterdir()} == {old: "old"}


def test_checking_changes_nothing(old):
    for path in (old, old.with_name("new.md")):
        check_writable(path)
    assert {path: path.read_text() for path in old.parent.iterdir()} == {old: "old"}


@posix
def test_a_file_keeps_its_permissions_and_the_links_to_it(old):
    old.chmod(0o600)
    (link := old.with_name("link.md")).symlink_to(old)
    write_file(link, b"new")
    assert (old.read_text(), stat.S_IMODE(old.stat().st_mode), link.is_symlink()) == ("new", 0o600, True)


@posix
def test_a_pipe_is_written_to():
    reading, writing = os.pipe()
    with os.fdopen(reading) as pipe:
        write_file(Path(f"/dev/fd/{writing}"), b"new")
        os.close(writing)
        assert pipe.read() == "new"
