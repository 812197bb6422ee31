"""A program may print from several threads, though reportlab's fonts are shared."""

import subprocess
import sys

# In a Python of its own, so that the threads are the first to load each font.
PROGRAM = """
import sys, riverkit
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from riverkit.rapids import Grid
from riverkit.river.model import BattleMap
small = BattleMap(grid=Grid.read("..*..~~\\n" * 6))
rivers = [replace(riverkit.roll_river(seed, segments=2), battle_map=small) for seed in "aab"]
sys.setswitchinterval(1e-5)
with ThreadPoolExecutor(len(rivers)) as threads:
    together = list(threads.map(riverkit.make_pack, rivers))
print(together[0] == together[1], together[1:] == list(map(riverkit.make_pack, rivers[1:])))
"""


def test_packs_made_in_several_threads_have_the_same_bytes_as_alone():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", "True True\n")
