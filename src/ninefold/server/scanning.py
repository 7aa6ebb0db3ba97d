"""Reads the studio's pictures. Each is held in memory while it is read, and then dropped."""

import asyncio
from base64 import b64encode

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect

from ninefold.errors import InputError
from ninefold.i18n import _
from ninefold.scan.files import MAX_BYTES, TooLargeError
from ninefold.scan.reading import check_installed, read_photo
from ninefold.server.guards import Refusal

_MOST_UPLOADS = 8
_UPLOAD_SECONDS = 120


def scan_routes() -> APIRouter:
    router = APIRouter(include_in_schema=False)
    uploads = asyncio.Semaphore(_MOST_UPLOADS)
    reader = asyncio.Lock()  # a large picture takes hundreds of megabytes to decode

    @router.get("/api/v1/scan")
    def scanner() -> dict[str, int]:
        """Whether this server can scan, so that no picture is sent in vain."""
        _need_extra()
        return {"max_bytes": MAX_BYTES}

    @router.post("/api/v1/scan")
    async def scan(request: Request) -> dict[str, object]:
        """The body is the picture. `guards.Guard` has capped its size."""
        _need_extra()
        if uploads.locked():
            raise Refusal(503, _("the scanner is busy; try again in a moment"), retry_after=5)
        try:
            async with uploads:
                data = await asyncio.wait_for(request.body(), _UPLOAD_SECONDS)
                async with reader:
                    found = await run_in_threadpool(read_photo, data)
        except (ClientDisconnect, TimeoutError):
            raise Refusal(408, _("the picture is damaged or cut short")) from None
        except InputError as error:
            raise Refusal(413 if isinstance(error, TooLargeError) else 422, str(error)) from None
        picture = "data:image/jpeg;base64," + b64encode(found.picture).decode()
        return {**found.to_json(), "picture": picture}

    return router


def _need_extra() -> None:
    try:
        check_installed()
    except InputError as error:
        raise Refusal(501, str(error)) from None
