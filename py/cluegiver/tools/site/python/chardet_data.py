"""Turns chardet's data into a module, with only the models of the encodings that we read."""

from pathlib import Path
from tempfile import TemporaryDirectory

from chardet import models
from chardet.models._format import read_models, write_model_artifacts
from chardet.registry import lookup_encoding

from cluegiver.cards.deck_files import ENCODINGS
from cluegiver.tools.site.cache import cached
from cluegiver.tools.site.files import Files, read_folder, unzipped, zipped

FOLDER = Path(models.__file__).parent

# The site's bundles hold only bytecode, and importlib.resources would be a large download.
DATA_MODULE = """
from types import SimpleNamespace
FILES = {files!r}
def joinpath(name): return SimpleNamespace(read_bytes=lambda: FILES[name])
"""
RESOURCES = b'importlib.resources.files("chardet.models")'
# It looks through this one for a declared encoding, whichever are allowed.
CODECS = ("encodings.cp037",)


def with_small_chardet(sources: Files) -> Files:
    """Returns the same sources, with chardet reading its data from a module."""
    edited = sources | {"chardet/_data.py": DATA_MODULE.format(files=_small_data_files()).encode()}
    for path, source in sources.items():
        if RESOURCES in source:
            text = source.replace(b"import importlib.resources", b"import chardet._data as _data")
            edited[path] = text.replace(RESOURCES, b"_data")
    return edited


def _small_data_files() -> Files:
    whole = read_folder(FOLDER, "*.bin")
    # The models for Unicode only name the language.
    wanted = {lookup_encoding(name) for name in ENCODINGS if not name.startswith("utf")}

    def wanted_models() -> bytes:
        every = read_models(FOLDER / "models.bin")
        kept = {key: every[key] for key in every if lookup_encoding(key.split("/")[1]) in wanted}
        with TemporaryDirectory() as folder:
            write_model_artifacts(kept, Path(folder, "models.bin"))
            return zipped(read_folder(Path(folder)))

    inputs = [whole["models.bin"], *map(str.encode, ENCODINGS)]
    # Weighing by all the models keeps the answers those of the command.
    return (
        whole | unzipped(cached("chardet", inputs, wanted_models)) | {"idf.bin": whole["idf.bin"]}
    )
