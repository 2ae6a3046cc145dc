"""The one way in which users' files are read: whole, unzipped, and within the size limit."""

import codecs
import gzip
import hashlib
import os
import shutil
import zlib
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from premsel import limits
from premsel.kb.errors import PremselError, located

File = str | Path

_BLOCK = 1 << 20


def read_bytes(path: Path) -> bytes:
    """The content of a file or `.gz` file, less a UTF-8 byte-order mark."""
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as stream:
            if path.is_file():
                # Measure before keeping anything, so that a refusal takes no memory.
                size = 0
                while size <= limits.MAX_FILE_BYTES and (block := stream.read(_BLOCK)):
                    size += len(block)
                _check_size(path, size)
                stream.seek(0)
                data = stream.read()
            else:
                data = stream.read(limits.MAX_FILE_BYTES + 1)
                _check_size(path, len(data))
    except (OSError, EOFError, zlib.error) as error:
        raise PremselError(f"{path}: {getattr(error, 'strerror', None) or error}") from None
    return data.removeprefix(codecs.BOM_UTF8)


def read_text(path: Path) -> str:
    data = read_bytes(path)
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        raise located(path, line_at(data, error.start), "not UTF-8; save it as UTF-8") from None


def content_hash(paths: Iterable[Path]) -> str | None:
    """A short hash of what those of these paths that are files hold; None if none is."""
    digests = b""
    for path in filter(os.path.isfile, paths):
        with path.open("rb") as stream:
            digests += hashlib.file_digest(stream, "sha256").digest()
    return hashlib.sha256(digests).hexdigest()[:12] if digests else None


def line_at(data: bytes, offset: int) -> int:
    return 1 + (data.count(b"\n", 0, offset) or data.count(b"\r", 0, offset))


def _check_size(path: Path, size: int) -> None:
    if size > limits.MAX_FILE_BYTES:
        limit = limits.MAX_FILE_BYTES >> 20
        raise PremselError(f"{path}: holds more than the limit of {limit} MiB; split it")


def replace_file(path: Path, content: bytes) -> None:
    """A failure leaves the file as it was, which matters where it is the user's only copy."""
    path = path.resolve()
    with TemporaryDirectory(dir=path.parent) as folder:
        (new := Path(folder, path.name)).write_bytes(content)
        if path.exists():
            shutil.copymode(path, new)
        new.replace(path)
