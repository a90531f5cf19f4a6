"""The application, put together from the modules in `routes/`."""

import pkgutil
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from importlib import import_module

from fastapi import FastAPI, Request, Response
from fastapi.middleware.gzip import GZipMiddleware

from clixhall.server import routes
from clixhall.server.errors import explain_errors
from clixhall.server.gate import Gate
from clixhall.server.pages import page_or_file
from clixhall.server.settings import Settings, host_key
from clixhall.store.database import open_database


def create_app(settings: Settings | None = None) -> FastAPI:
    settings = settings or Settings()
    names = [found.name for found in pkgutil.iter_modules(routes.__path__) if not found.name.startswith("_")]
    modules = [import_module(f"{routes.__name__}.{name}") for name in names]

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            stack.callback(app.state.database.close)
            for module in modules:
                if hasattr(module, "lifespan"):
                    await stack.enter_async_context(module.lifespan(app))
            yield

    # FastAPI's own documentation pages load scripts from another site, which our policy forbids.
    app = FastAPI(title="Clixhall", lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.settings = settings
    app.state.database = open_database(settings.database)
    app.state.host_key = host_key()
    for module in modules:  # `include_router` would analyse every route again, which takes most of a second
        app.router.routes.extend(module.router.routes)
    explain_errors(app)

    @app.exception_handler(404)
    def unclaimed(request: Request, error: Exception) -> Response:
        return page_or_file(request)

    uploads = [path for module in modules for path in getattr(module, "UPLOADS", ())]
    app.add_middleware(GZipMiddleware, minimum_size=32_000, compresslevel=3)
    app.add_middleware(Gate, settings=settings, host_key=app.state.host_key, uploads=uploads)
    return app
