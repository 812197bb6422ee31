"""Files for virtual tabletops. Pictures come in as PNG, so the browser page can draw them its own way."""

import json
from base64 import b64encode
from collections.abc import Mapping
from io import BytesIO
from zipfile import ZipFile, ZipInfo

_UNIX = 3


def universal_vtt(picture: bytes, columns: int, rows: int, pixels_a_square: int) -> bytes:
    """It has no walls. They would stop tokens as well as sight, and people climb onto banks and boulders."""
    scene = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": columns, "y": rows},
            "pixels_per_grid": pixels_a_square,
        },
        "line_of_sight": [],
        "objects_line_of_sight": [],
        "portals": [],
        "lights": [],
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        "image": b64encode(picture).decode(),
    }
    return json.dumps(scene, indent=1).encode()


def archive(files: Mapping[str, bytes]) -> bytes:
    """A zip whose bytes owe nothing to the clock or the system. PNGs are compressed already, so it only stores."""
    packed = BytesIO()
    with ZipFile(packed, "w") as zipped:
        for name in sorted(files):
            entry = ZipInfo(name, (2000, 1, 1, 0, 0, 0))
            entry.create_system, entry.external_attr = _UNIX, 0o100644 << 16
            zipped.writestr(entry, files[name])
    return packed.getvalue()
