"""The built site that a wheel carries. A checkout has none, and builds its own."""

from pathlib import Path

SITE = Path(__file__).resolve().parent / "bundled-site"
