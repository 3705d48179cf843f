"""Where the tools find their inputs."""

import json
from pathlib import Path
from typing import Any

from cluegiver.tools.errors import ToolError

TOOLS = Path(__file__).resolve().parent
ROOT = TOOLS.parents[2]
ASSETS = ROOT / "assets"
# The built site that a wheel carries. A checkout has none, and builds its own.
BUNDLED_SITE = TOOLS / "bundled-site"


def npm_folder(package: str) -> Path:
    folder = ROOT / "node_modules" / package
    if not folder.is_dir():
        raise ToolError(f"The npm package {package} is missing. Run `make site` in a checkout.")
    return folder


def npm_json(package: str, file: str = "package.json") -> Any:
    return json.loads((npm_folder(package) / file).read_bytes())


def npm_version(package: str) -> str:
    return str(npm_json(package)["version"])
