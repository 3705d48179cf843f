"""Unpacks an Excel or Word file within the limits, and hands it to its reader."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from cluegiver.cards.deck_files.model import MEGABYTE, Refusal
from cluegiver.cards.deck_files.sources.signatures import refuse_known_zip
from cluegiver.cards.deck_files.table import Table
from cluegiver.text import N_, _

Parts = dict[str, bytes]

_MAX_WORKBOOK = 100 * MEGABYTE
_MAX_DOCUMENT = 5 * MEGABYTE  # Its library is slow, and reports no progress.
_DAMAGED = N_("This file is damaged. Open it, save a new copy, and try that.")


@contextmanager
def refusing_damage() -> Iterator[None]:
    """Refuses a file that a library cannot read. None of our own logic belongs inside this."""
    try:
        yield
    except (ImportError, MemoryError):
        raise  # The file is not at fault.
    except Exception as error:  # Between them, the libraries raise errors of every kind.
        raise Refusal(_(_DAMAGED)) from error


def read_office_file(data: bytes) -> list[Table]:
    with refusing_damage():
        archive = zipfile.ZipFile(io.BytesIO(data))
    refuse_known_zip(archive.namelist())
    if any(name.startswith("word/") for name in archive.namelist()):
        from cluegiver.cards.deck_files.sources.word import read_word_document

        return read_word_document(_xml_parts(archive, _MAX_DOCUMENT))
    from cluegiver.cards.deck_files.sources.workbook import read_workbook

    return read_workbook(_xml_parts(archive, _MAX_WORKBOOK))


def _xml_parts(archive: zipfile.ZipFile, limit: int) -> Parts:
    members = [each for each in archive.infolist() if each.filename.endswith((".xml", ".rels"))]
    if sum(member.file_size for member in members) > limit:
        message = N_("This file holds more than {n} MB of text. Copy the cards to a new file.")
        raise Refusal(_(message, n=limit // MEGABYTE))
    parts = {}
    for member in members:
        with refusing_damage(), archive.open(member) as part:
            parts[member.filename] = part.read(member.file_size)  # No more, if that is untrue.
    if any(b"<!ENTITY" in xml for xml in parts.values()):
        raise Refusal(_(_DAMAGED))
    return parts


def zipped(parts: Parts) -> io.BytesIO:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    return file
