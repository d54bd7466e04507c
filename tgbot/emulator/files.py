"""Uploaded files, kept in memory and named after their content."""

import hashlib
import io
from dataclasses import dataclass

from PIL import Image

from .errors import Json, bad_request

MAX_PHOTO_BYTES = 10 * 1024 * 1024
MAX_DOCUMENT_BYTES = 50 * 1024 * 1024
MAX_PHOTO_SIDES = 10_000
MAX_PHOTO_RATIO = 20


@dataclass(frozen=True, slots=True)
class File:
    id: str
    kind: str
    content: bytes
    name: str = ""
    mime_type: str = "application/octet-stream"
    width: int = 0
    height: int = 0

    def __repr__(self) -> str:
        return f"File({self.kind}, {self.name!r}, {len(self.content)} bytes)"

    def identity(self) -> Json:
        return {"file_id": self.id, "file_unique_id": self.id[-16:], "file_size": len(self.content)}

    def to_json(self) -> Json | list[Json]:
        """The value of the message's field that is named `kind`."""
        match self.kind:
            case "photo":
                return [{**self.identity(), "width": self.width, "height": self.height}]
            case "sticker":
                shape = {"width": 512, "height": 512, "is_animated": False, "is_video": False}
                return {**self.identity(), "type": "regular", **shape}
            case "voice":
                return {**self.identity(), "duration": 1}
        return {**self.identity(), "file_name": self.name, "mime_type": self.mime_type}


class Files(dict[str, File]):
    def add(self, kind: str, content: bytes, name: str = "") -> File:
        if not content:
            raise bad_request("file must be non-empty")
        if len(content) > (MAX_PHOTO_BYTES if kind == "photo" else MAX_DOCUMENT_BYTES):
            raise bad_request(f"file of size {len(content)} bytes is too big for a {kind}")
        file_id = f"{kind}-{hashlib.sha256(name.encode() + content).hexdigest()[:32]}"
        if file_id not in self:
            details = _measure(content) if kind == "photo" else ()
            self[file_id] = File(file_id, kind, content, name, *details)
        return self[file_id]


def _measure(content: bytes) -> tuple[str, int, int]:
    try:
        with Image.open(io.BytesIO(content), formats=("JPEG", "PNG", "WEBP", "GIF")) as image:
            mime_type, (width, height) = image.get_format_mimetype(), image.size
    except (OSError, Image.DecompressionBombError):
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    if width + height > MAX_PHOTO_SIDES or max(width, height) > MAX_PHOTO_RATIO * min(width, height):
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    return mime_type or "image/jpeg", width, height
