"""A pack printed again replaces its own files, and leaves none that the new one has outdated."""

from support import command


def pack(*options, cwd):
    done = command("pack", *options, cwd=cwd)
    assert done.returncode == 0, done.stderr
    return {path.name: path.read_bytes() for path in (cwd / "dart").iterdir()}


def test_a_shorter_evening_on_other_paper_replaces_the_handouts_and_removes_the_grid(tmp_path):
    first = pack("--seed", "otter", "--segments", "8", "-o", "dart", cwd=tmp_path)
    again = pack("dart", "--paper", "a4", "--hours", "1.5", cwd=tmp_path)
    assert first.keys() - again.keys() == {"battlemap.pdf", "battlemap.png"}
    assert first["players.pdf"] != again["players.pdf"]
