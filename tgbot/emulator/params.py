"""A call's parameters, whether they came as a query, a form, multipart or JSON."""

import json
from dataclasses import dataclass
from typing import Any, TypeVar

from aiohttp import BodyPartReader, web

from .errors import Json, bad_request

Container = TypeVar("Container", Json, list[Any])


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    content: bytes


class Params(dict[str, Any]):
    def text(self, name: str) -> str:
        value = self.get(name)
        return "" if value is None else str(value)

    def flag(self, name: str) -> bool:
        return self.text(name).lower() in ("true", "1")

    def number(self, name: str, default: int = 0) -> int:
        try:
            return int(self.text(name) or default)
        except ValueError:
            raise bad_request(f"invalid {name} specified") from None

    def mapping(self, name: str) -> Json:
        return self._container(name, {})

    def array(self, name: str) -> list[Any]:
        return self._container(name, [])

    def _container(self, name: str, empty: Container) -> Container:
        value = self.get(name) or empty
        try:
            value = json.loads(value) if isinstance(value, str) else value
        except ValueError:
            value = None
        if not isinstance(value, type(empty)):
            raise bad_request(f"can't parse {name} JSON object")
        return value


async def read_params(request: web.Request) -> Params:
    params = Params(request.query)
    try:
        if request.content_type == "application/json":
            params.update(await request.json())
        elif request.content_type == "multipart/form-data":
            async for part in await request.multipart():
                if isinstance(part, BodyPartReader) and part.name:
                    content = bytes(await part.read())
                    params[part.name] = Upload(part.filename, content) if part.filename else content.decode()
        else:
            params.update(await request.post())
    except (ValueError, TypeError):
        raise bad_request("can't parse the request's body") from None
    return params
