"""Puts the whole site together."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from cluegiver.cards.language import LANGUAGES
from cluegiver.cards.referee import lexicon_path
from cluegiver.tools.messages import LOCALE
from cluegiver.tools.site.checkout import ASSETS, ROOT
from cluegiver.tools.site.content.decks import deck_files
from cluegiver.tools.site.content.pictures import picture_files
from cluegiver.tools.site.files import Files, add_hashed, fill_template
from cluegiver.tools.site.lexicon import lexicon_text
from cluegiver.tools.site.notices import notices
from cluegiver.tools.site.offline.languages import catalog_path, compile_catalogs
from cluegiver.tools.site.offline.worker import service_worker
from cluegiver.tools.site.page.app_icon import add_app_icons
from cluegiver.tools.site.page.html import index_html
from cluegiver.tools.site.page.link_preview import link_preview_picture
from cluegiver.tools.site.python.bundles import make_bundles
from cluegiver.tools.site.runtime import vendor


def assemble(locale: Path = LOCALE) -> Files:
    """Returns the site's files by their paths."""
    site: Files = {}
    with ProcessPoolExecutor(2) as pool:  # With nothing cached, these are most of the work.
        lexicons = pool.map(lexicon_text, LANGUAGES)
        pyodide = vendor.add_pyodide(site)
        bundles = make_bundles()
    paths = {
        "pyodide": pyodide,
        "pyscript": vendor.add_pyscript(site),
        "idiomorph": vendor.add_idiomorph(site),
        "stdlib": add_hashed(site, "python_stdlib.zip", bundles.stdlib),
        "app": add_hashed(site, "app.zst", bundles.app),
        "extras": add_hashed(site, "extras.zst", bundles.extras),
        "main": add_hashed(site, "main.py", (ROOT / "py/main.py").read_bytes()),
        **add_app_icons(site),
    }
    # PyScript looks for `files` beside its configuration but for `interpreter` beside the page.
    config = fill_template(ROOT / "pyscript.toml", {**paths, "app": Path(paths["app"]).name})
    paths["config"] = add_hashed(site, "pyscript.toml", config)
    site |= deck_files() | picture_files() | link_preview_picture()
    site.update(zip(map(lexicon_path, LANGUAGES), map(str.encode, lexicons), strict=True))
    catalogs = compile_catalogs(locale)
    site |= {catalog_path(language): catalog for language, catalog in catalogs.items()}
    site["index.html"] = index_html(site, paths, catalogs)
    site["manifest.webmanifest"] = fill_template(ASSETS / "manifest.webmanifest", paths)
    site["licenses.txt"] = notices()
    site["sw.js"] = service_worker(site)
    return site
