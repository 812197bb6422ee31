"""Reading the TOML files that riverkit ships with. A user's are read by files/syntax.py."""

from pathlib import Path
from typing import Any

import tomli


def read_toml(file: Path) -> dict[str, Any]:
    """tomli is tomllib compiled, and three times as fast."""
    return tomli.loads(file.read_text("utf-8"))
