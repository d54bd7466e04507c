"""A small HTTP and SOCKS5 proxy on loopback. Whatever host it is asked for, it connects to one local port."""

import asyncio
import base64
from contextlib import asynccontextmanager, suppress
from urllib.parse import quote

USER, PASSWORD = "operator", "p@ss/w0rd"


class Proxy:
    def __init__(self, scheme, target_port):
        self.scheme, self.target_port, self.port, self.asked = scheme, target_port, 0, []

    def url(self, password=PASSWORD):
        return f"{self.scheme}://{USER}:{quote(password, safe='')}@127.0.0.1:{self.port}"

    async def serve(self, reader, writer):
        handshake = self._http if self.scheme == "http" else self._socks
        with suppress(OSError, EOFError):
            if await handshake(reader, writer):
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target_port)
                await asyncio.gather(_pipe(reader, far_writer), _pipe(far_reader, writer))
        writer.close()

    async def _http(self, reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        self.asked.append(head.split()[1].decode().rpartition(":")[0])
        known = base64.b64encode(f"{USER}:{PASSWORD}".encode()) in head
        writer.write(
            b"HTTP/1.1 200 OK\r\n\r\n" if known else b"HTTP/1.1 407 Proxy Authentication Required\r\n\r\n"
        )
        return known

    async def _socks(self, reader, writer):
        async def field(after=0):
            return await reader.readexactly((await reader.readexactly(after + 1))[-1])

        await field(after=1)
        writer.write(b"\x05\x02")
        known = (await field(after=1), await field()) == (USER.encode(), PASSWORD.encode())
        writer.write(b"\x01\x00" if known else b"\x01\x01")
        if known:
            self.asked.append((await field(after=4)).decode())  # a name: the proxy is the one to resolve it
            await reader.readexactly(2)
            writer.write(b"\x05\x00\x00\x01" + bytes(6))
        return known


async def _pipe(reader, writer):
    while data := await reader.read(65536):
        writer.write(data)
    writer.close()


@asynccontextmanager
async def proxy_to(port, scheme):
    proxy = Proxy(scheme, port)
    server = await asyncio.start_server(proxy.serve, "127.0.0.1", 0)
    proxy.port = server.sockets[0].getsockname()[1]
    try:
        yield proxy
    finally:
        server.close()
