"""The picture that lies under a map. A scenario that has been read holds it whole, as a `data:` address."""

from __future__ import annotations

import warnings
from base64 import b64decode, b64encode
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from string import ascii_letters, digits
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from hexmat.errors import BadInput

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

LARGEST_FILE = 200 * 2**20
MOST_PIXELS = 250_000_000
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_ON_ITS_SIDE = (5, 6, 7, 8)
"""Exif's orientations. A camera saves a photograph as its sensor lay, and a browser turns it upright."""
_FILTERING = Lock()
"""Warning filters are global, and two threads that changed them at once would leave them changed."""
_PIECE = 3 * 2**20
"""Base 64 is worked a piece at a time, since one long call would hold up every other thread."""
_NOT_BASE64 = bytes(set(range(256)) - set(f"{ascii_letters}{digits}+/=".encode()))


class Backdrop(NamedTuple):
    data: bytes
    media_type: str
    pixels: tuple[int, int]
    """Its width and height when upright."""

    @classmethod
    def of(cls, data: bytes) -> Backdrop:
        """Only the header is read, so a vast picture costs nothing here."""
        from PIL import ExifTags, Image

        Image.MAX_IMAGE_PIXELS = MOST_PIXELS
        try:
            # Pillow also warns of damage to a camera's notes, which is no reason to refuse its picture.
            with _FILTERING, warnings.catch_warnings(action="ignore"):
                warnings.simplefilter("error", Image.DecompressionBombWarning)
                image = Image.open(BytesIO(data), formats=_FORMATS)
                kind = "JPEG" if image.format == "MPO" else image.format  # Phones add frames to their JPEGs.
                turned = kind == "JPEG" and image.getexif().get(ExifTags.Base.Orientation) in _ON_ITS_SIDE
            return cls(data, Image.MIME[kind or ""], (image.height, image.width) if turned else image.size)
        except (Image.DecompressionBombError, Image.DecompressionBombWarning):
            raise BadInput(f"the picture has more than {MOST_PIXELS:,} pixels; scale it down") from None
        except (OSError, ValueError, KeyError):
            raise BadInput("is not a picture that a browser can show; give a PNG, JPEG, WebP or GIF") from None

    @classmethod
    def from_address(cls, address: str) -> Backdrop:
        try:
            return cls.of(from_base64(address.partition(";base64,")[2]))
        except ValueError:
            raise BadInput("the picture in this data: address is damaged; name its file instead") from None

    def decoded(self) -> Pixels:
        """The picture's pixels, upright, in RGB or RGBA."""
        from PIL import Image, ImageOps

        try:
            with _FILTERING, warnings.catch_warnings(action="ignore"):
                image = Image.open(BytesIO(self.data), formats=_FORMATS)
            image.load()
            if self.media_type == "image/jpeg":
                ImageOps.exif_transpose(image, in_place=True)
        except (OSError, ValueError, SyntaxError, EOFError):
            raise BadInput("the picture is damaged or cut short; save it again") from None
        return image if image.mode in ("RGB", "RGBA") and "transparency" not in image.info else image.convert("RGBA")

    @property
    def suffix(self) -> str:
        return "." + self.media_type.removeprefix("image/").replace("jpeg", "jpg")

    @property
    def address(self) -> str:
        pieces = (b64encode(self.data[at : at + _PIECE]).decode() for at in range(0, len(self.data), _PIECE))
        return "".join((f"data:{self.media_type};base64,", *pieces))


def from_base64(text: str) -> bytes:
    """Line breaks and other strays are passed over. Damage raises ValueError."""
    pieces, rest = [], b""
    for at in range(0, len(text), _PIECE):
        rest += text[at : at + _PIECE].encode("ascii").translate(None, _NOT_BASE64)
        whole = len(rest) - len(rest) % 4
        pieces.append(b64decode(rest[:whole]))
        rest = rest[whole:]
    return b"".join((*pieces, b64decode(rest)))


@lru_cache(maxsize=2)
def fingerprint(address: str) -> str:
    """A short name that only this picture has."""
    return sha256(address.encode()).hexdigest()[:32]


def embedded(file: str, folder: Path | None) -> str:
    """The `data:` address of a scenario's picture. Text with no folder can name no file."""
    if file.startswith("data:"):
        return Backdrop.from_address(file).address
    if folder is None:
        raise BadInput("only a scenario in a file can name a picture's file; give a data: address, or leave it out")
    path = folder / file.replace("\\", "/")
    try:
        if not path.is_file():
            raise BadInput(f'there is no file "{path}"; give its path from the scenario\'s folder')
        if path.stat().st_size > LARGEST_FILE:
            raise BadInput(f"the picture is larger than {LARGEST_FILE >> 20} MiB; scale it down")
        return Backdrop.of(path.read_bytes()).address
    except (OSError, ValueError) as fault:
        raise BadInput(f'"{path}" cannot be read ({fault})') from None
