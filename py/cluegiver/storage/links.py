"""Data carried in a link's fragment, which never reaches a server."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Generic, NamedTuple

from cluegiver.storage.codec import Codec, T
from cluegiver.storage.document import Migration, read_fields, write_fields
from cluegiver.storage.json_fields import TooNew
from cluegiver.text import _, number

# A short link can unpack to megabytes, which would freeze the page.
MAX_UNPACKED_KB = 500


class LinkError(Exception):
    """A link cannot be made or opened. The message is for the players."""


class LinkFormat(NamedTuple, Generic[T]):
    """Versioned JSON, compressed with zlib and written in URL-safe Base64 after `prefix`."""

    prefix: str
    codec: Codec[T]
    migrations: tuple[Migration, ...] = ()

    def pack(self, value: T) -> str:
        """The fragment, with its prefix. Raises `LinkError`."""
        text = write_fields(self.codec.dump(value), self.migrations)
        data = text.encode(errors="backslashreplace")
        _check_size(data)
        code = urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
        # Chat apps trim a final - or _. Whatever follows the end of zlib's data is ignored.
        return self.prefix + (code if code[-1].isalnum() else f"{code}A")

    def unpack(self, text: str) -> T:
        """Reads a link, which may be part of a message. Raises `LinkError`."""
        # Mail breaks a link into lines.
        code = re.sub(r"[^A-Za-z0-9_-]+", "", text.partition(self.prefix)[2])
        unpacker = zlib.decompressobj()
        try:
            packed = urlsafe_b64decode(code + "A" * (-len(code) % 4))
            data = unpacker.decompress(packed, MAX_UNPACKED_KB * 1000 + 1)
            _check_size(data)
            fields = read_fields(data.decode() if unpacker.eof else "", self.migrations)
            return self.codec.load(fields)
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
