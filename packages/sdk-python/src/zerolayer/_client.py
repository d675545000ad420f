from __future__ import annotations

import ssl
from functools import cache
from typing import Literal, TypeVar, overload

import httpx
from typing_extensions import Self, Unpack

from zerolayer._call import Session
from zerolayer._errors import invalid_option
from zerolayer._io import AsyncIO, BlockingIO
from zerolayer._keep_alive import keep_alive, keep_alive_async
from zerolayer._loop import MessageT
from zerolayer._options import ClientOptions, Settings
from zerolayer.gen.resources import AsyncResources, Resources
from zerolayer.gen.types import ContextMessage, Message

HttpT = TypeVar("HttpT", httpx.Client, httpx.AsyncClient)

_VERSION = "2023-06-01"


class Client(Resources[MessageT]):
    """A client for Anthropic's API, the mock or the gateway. Threads may share it.

    There is no default address, and no key is read from the environment. httpx's proxy variables
    apply, except to a loopback address. By default the client makes an `httpx.Client` with TCP
    keep-alive. An `http_client` that you pass stays yours to close.

    One set of types has the stable API, the betas and what the gateway adds. A field's docstring
    names the beta that it needs, or says that only the gateway has it.
    """

    @overload
    def __init__(
        self: Client[ContextMessage],
        base_url: str,
        *,
        api_version: Literal["20241022"],
        http_client: httpx.Client | None = None,
        **options: Unpack[ClientOptions],
    ) -> None: ...
    @overload
    def __init__(
        self: Client[Message],
        base_url: str,
        *,
        api_version: str = _VERSION,
        http_client: httpx.Client | None = None,
        **options: Unpack[ClientOptions],
    ) -> None: ...
    def __init__(
        self,
        base_url: str,
        *,
        api_version: str = _VERSION,
        http_client: httpx.Client | None = None,
        **options: Unpack[ClientOptions],
    ) -> None:
        settings = Settings.of(base_url, api_version, options)
        self._owns_http = http_client is None
        self._http = _http_of(httpx.Client, http_client, settings)
        super().__init__(Session(BlockingIO(self._http), settings))

    def close(self) -> None:
        if self._owns_http:
            self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncClient(AsyncResources[MessageT]):
    """`Client` for async code. To cancel a call, cancel its task.

    An upload may also be an async file or iterator. Other uploads are read in a thread.
    """

    @overload
    def __init__(
        self: AsyncClient[ContextMessage],
        base_url: str,
        *,
        api_version: Literal["20241022"],
        http_client: httpx.AsyncClient | None = None,
        **options: Unpack[ClientOptions],
    ) -> None: ...
    @overload
    def __init__(
        self: AsyncClient[Message],
        base_url: str,
        *,
        api_version: str = _VERSION,
        http_client: httpx.AsyncClient | None = None,
        **options: Unpack[ClientOptions],
    ) -> None: ...
    def __init__(
        self,
        base_url: str,
        *,
        api_version: str = _VERSION,
        http_client: httpx.AsyncClient | None = None,
        **options: Unpack[ClientOptions],
    ) -> None:
        settings = Settings.of(base_url, api_version, options)
        self._owns_http = http_client is None
        self._http = _http_of(httpx.AsyncClient, http_client, settings)
        super().__init__(Session(AsyncIO(self._http), settings))

    async def aclose(self) -> None:
        if self._owns_http:
            await self._http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()


def _http_of(cls: type[HttpT], given: HttpT | None, settings: Settings) -> HttpT:
    if given is None:
        # A proxy that the environment names could not reach this machine's own servers.
        is_local = httpx.URL(settings.base_url).host in ("localhost", "127.0.0.1", "::1")
        limits = httpx.Limits(max_connections=1000, max_keepalive_connections=100)
        hook = keep_alive if cls is httpx.Client else keep_alive_async
        return cls(
            verify=_tls(), limits=limits, trust_env=not is_local, event_hooks={"request": [hook]}
        )
    if not isinstance(given, cls):
        raise invalid_option(f"http_client must be an httpx.{cls.__name__}.")
    return given


@cache
def _tls() -> ssl.SSLContext:
    """Loading the certificates is most of the cost of a new client."""
    return httpx.create_ssl_context()
