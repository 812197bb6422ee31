"""Gather what the "Make a pack" page runs: Pyodide from npm, and the wheels of riverkit and reportlab."""

import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from importlib.metadata import version
from pathlib import Path

PYODIDE = "314.0.8"
SCRIPTS = ("pyodide.mjs", "pyodide.asm.mjs")
DATA = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
ROOT = Path(__file__).parents[2]
ENGINE = ROOT / "docs" / "assets" / "engine"


def gather(npm, folder):
    subprocess.run([npm, "pack", "--silent", f"pyodide@{PYODIDE}"], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    engine = folder / "engine"
    engine.mkdir()
    with tarfile.open(folder / f"pyodide-{PYODIDE}.tgz") as package:
        for name in SCRIPTS + DATA:
            (engine / name).write_bytes(package.extractfile(f"package/{name}").read())
    # The same reportlab as the command line has here, so that both print the same pages.
    wanted = [str(ROOT), f"reportlab=={version('reportlab')}"]
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-qq", "--no-deps", "-w", engine, *wanted], check=True)
    wheels = sorted(wheel.name for wheel in engine.glob("*.whl"))
    sizes = {name: (engine / name).stat().st_size for name in (*DATA, *wheels)}
    (engine / "manifest.json").write_text(json.dumps({"wheels": wheels, "sizes": sizes}))
    shutil.copy(ROOT / "NOTICE.md", engine / "NOTICE.txt")
    return engine


if __name__ == "__main__":
    if not (npm := shutil.which("npm")):
        shutil.rmtree(ENGINE, ignore_errors=True)
        print('Node is not installed, so the "Make a pack" page will only say how to get a pack elsewhere.')
        sys.exit()
    with tempfile.TemporaryDirectory() as scratch:
        try:
            gathered = gather(npm, Path(scratch))
        except subprocess.CalledProcessError:
            sys.exit("Could not fetch the engine. To build the site without it, run: .venv/bin/mkdocs build")
        shutil.rmtree(ENGINE, ignore_errors=True)
        shutil.copytree(gathered, ENGINE)
