"""Where the build finds its inputs."""

import json
from pathlib import Path

from cluegiver.tools.errors import ToolError

TOOLS = Path(__file__).resolve().parents[1]
ROOT = TOOLS.parents[2]
ASSETS = ROOT / "assets"


def npm(package: str) -> Path:
    folder = ROOT / "node_modules" / package
    if not folder.is_dir():
        raise ToolError(f"The npm package {package} is missing. Run `make site` in a checkout.")
    return folder


def npm_version(package: str) -> str:
    return str(json.loads((npm(package) / "package.json").read_bytes())["version"])
