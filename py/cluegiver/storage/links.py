"""Data carried in a link's fragment, which never reaches a server."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from cluegiver.storage.document import Migration, read_fields, write_fields
from cluegiver.storage.json_fields import Fields, TooNew
from cluegiver.text import _, number

# A short link can unpack to megabytes, which would freeze the page.
MAX_UNPACKED_KB = 500

_T = TypeVar("_T")


class LinkError(Exception):
    """A link cannot be made or opened. The message is for the players."""


class LinkFormat(NamedTuple, Generic[_T]):
    """Versioned JSON, compressed with zlib and written in URL-safe Base64 after `prefix`."""

    prefix: str
    # Raises `ValueError` for fields of the wrong shape.
    load: Callable[[Fields], _T]
    dump: Callable[[_T], Fields]
    migrations: tuple[Migration, ...] = ()

    def pack(self, value: _T) -> str:
        """The fragment, with its prefix. Raises `LinkError`."""
        data = write_fields(self.dump(value), self.migrations).encode(errors="backslashreplace")
        _check_size(data)
        code = urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
        # Chat apps trim a final - or _. Whatever follows the end of zlib's data is ignored.
        return self.prefix + (code if code[-1].isalnum() else f"{code}A")

    def unpack(self, text: str) -> _T:
        """Reads a link, which may be part of a message. Raises `LinkError`."""
        # Mail breaks a link into lines.
        code = re.sub(r"[^A-Za-z0-9_-]+", "", text.partition(self.prefix)[2])
        unpacker = zlib.decompressobj()
        try:
            packed = urlsafe_b64decode(code + "A" * (-len(code) % 4))
            data = unpacker.decompress(packed, MAX_UNPACKED_KB * 1000 + 1)
            _check_size(data)
            return self.load(read_fields(data.decode() if unpacker.eof else "", self.migrations))
        except TooNew as error:
            message = _("This link needs a newer version of the app. Update the app and try again.")
            raise LinkError(message) from error
        except (ValueError, zlib.error) as error:
            raise LinkError(
                _("This link is damaged, or part of it is missing. Ask for it again.")
            ) from error


def _check_size(data: bytes) -> None:
    if len(data) > MAX_UNPACKED_KB * 1000:
        raise LinkError(
            _("This is too big for a link. The limit is {n} KB.", n=number(MAX_UNPACKED_KB))
        )
