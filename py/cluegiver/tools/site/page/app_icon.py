"""Renders the app's icon in the sizes that home screens ask for."""

from pathlib import Path
from tempfile import TemporaryDirectory

from cluegiver.tools.site.cache import cached
from cluegiver.tools.site.checkout import ASSETS
from cluegiver.tools.site.files import Files, add_hashed, read_folder, unzipped, zipped
from cluegiver.tools.site.node import SCRIPTS, run_node


def add_app_icons(site: Files) -> dict[str, str]:
    """Returns each icon's path by the name that the templates use."""
    drawing = (ASSETS / "icon.svg").read_bytes()

    def render() -> bytes:
        with TemporaryDirectory() as folder:
            run_node("icons.mjs", ASSETS / "icon.svg", folder)
            return zipped(read_folder(Path(folder)))

    script = (SCRIPTS / "icons.mjs").read_bytes()
    paths = {"icon_svg": add_hashed(site, "icon.svg", drawing)}
    for name, image in unzipped(cached("icons", drawing + script, render)).items():
        paths[Path(name).stem.replace("-", "_")] = add_hashed(site, name, image)
    return paths
