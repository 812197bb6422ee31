"""Work on a second core gives what it would have given in turn, and leaves no process behind."""

import os
import subprocess
import sys

import pytest
from support import command_in_a_process, snapshot

import riverkit

pytestmark = pytest.mark.skipif(
    not hasattr(os, "memfd_create") or len(os.sched_getaffinity(0)) < 2,
    reason="only Linux forks, and only with a second core",
)

# Each runs in a Python of its own, for pytest's workers have threads.
PREAMBLE = """
import os, signal, time, riverkit
from riverkit.api.second_core import allowed, beside
"""


def said(code):
    """It returns only when every process that shares the program's output has ended."""
    done = subprocess.run(
        [sys.executable, "-c", PREAMBLE + code], capture_output=True, text=True, timeout=100
    )
    assert not done.stderr
    return done.stdout.split()


def test_work_leaves_the_process_only_while_that_is_allowed():
    code = """
def ask():
    with beside(os.getpid) as pid:
        print("here" if pid() == os.getpid() else "elsewhere")
ask()
with allowed():
    ask()
ask()
"""
    assert said(code) == ["here", "elsewhere", "here"]


def test_an_error_in_the_work_is_raised_and_unwanted_work_is_ended():
    code = """
try:
    with allowed(), beside(lambda: time.sleep(200)), beside(lambda: 1 / 0) as result:
        result()
except ZeroDivisionError:
    print("raised")
try:
    os.wait()
except ChildProcessError:
    print("childless")
"""
    assert said(code) == ["raised", "childless"]


def test_a_users_mistake_is_passed_on_and_its_work_is_not_done_twice():
    code = """
def mistaken():
    print("tried", flush=True)
    riverkit.roll_river(segments=1)
try:
    with allowed(), beside(mistaken) as result:
        result()
except riverkit.RiverkitError as error:
    print(str(error).split()[0])
"""
    assert said(code) == ["tried", "--segments:"]


def test_a_killed_command_leaves_no_child_running():
    code = """
with allowed(), beside(lambda: time.sleep(200)), beside(lambda: time.sleep(200)):
    print("started", flush=True)
    os.kill(os.getpid(), signal.SIGKILL)
"""
    assert said(code) == ["started"]


def test_the_library_never_forks_and_a_second_core_changes_no_byte():
    code = """
os.register_at_fork(before=lambda: print("forked", flush=True))
river = riverkit.roll_river("beside", segments=4)
alone = riverkit.make_pack(river)
print("allowed")
with allowed():
    print(riverkit.make_pack(river) == alone)
"""
    assert said(code) == ["allowed", "forked", "forked", "True"]


@pytest.mark.parametrize("name", ["pack", "fight"])
def test_the_command_writes_what_the_library_makes(name, tmp_path):
    """Its adventure crosses from one process to another."""
    options = {"craft": "canoe", "stats": "5e"} | ({"segments": 3} if name == "pack" else {})
    flags = [f"--{flag}={value}" for flag, value in options.items()]
    done = command_in_a_process(name, "--seed", "across", *flags, "-o", ".", cwd=tmp_path)
    assert done.stderr == ""
    if name == "pack":
        made = riverkit.make_pack(riverkit.load_river(tmp_path / "river.toml"))
    else:
        made = riverkit.make_fight("across", **options)
    assert snapshot(tmp_path) == made.files
