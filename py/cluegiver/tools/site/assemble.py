"""Puts the whole site together."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from cluegiver.cards.language import LANGUAGES
from cluegiver.cards.referee import lexicon_path
from cluegiver.tools import messages
from cluegiver.tools.paths import ASSETS, ROOT
from cluegiver.tools.site.files import Files, add_hashed, fill_template, read_folder
from cluegiver.tools.site.icons import add_app_icons
from cluegiver.tools.site.lexicon import lexicon_text
from cluegiver.tools.site.link_preview import PICTURE
from cluegiver.tools.site.notices import notices
from cluegiver.tools.site.offline import catalog_path, service_worker
from cluegiver.tools.site.page import index_html
from cluegiver.tools.site.pictures import PICTURE_TABLE, picture_files
from cluegiver.tools.site.python.bundles import add_bundles
from cluegiver.tools.site.runtime.vendor import add_runtime


def assemble(locale: Path = messages.LOCALE) -> Files:
    """Returns the site's files by their paths."""
    site = read_folder(ROOT, "decks/**/*") | picture_files() | read_folder(ASSETS, PICTURE)
    del site[PICTURE_TABLE]  # The pictures are built from it.
    with ProcessPoolExecutor(2) as pool:  # With nothing cached, these are most of the work.
        lexicons = pool.map(lexicon_text, LANGUAGES)
        paths = add_runtime(site) | add_bundles(site) | add_app_icons(site)
    for language, lexicon in zip(LANGUAGES, lexicons, strict=True):
        site[lexicon_path(language)] = lexicon.encode()
    for language in messages.TRANSLATED:
        site[catalog_path(language)] = messages.compiled(messages.read(language, locale))
    paths["main"] = add_hashed(site, "main.py", (ROOT / "py/main.py").read_bytes())
    # PyScript looks for `files` beside its configuration but for `interpreter` beside the page.
    config = fill_template(ROOT / "pyscript.toml", {**paths, "app": Path(paths["app"]).name})
    paths["config"] = add_hashed(site, "pyscript.toml", config)
    site["index.html"] = index_html(site, paths)
    site["manifest.webmanifest"] = fill_template(ASSETS / "manifest.webmanifest", paths)
    site["licenses.txt"] = notices()
    site["sw.js"] = service_worker(site)
    return site
