"""The ASGI application."""

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from spring_kingdom._server.routes import errors, hosting, kits, lab, pages, play, tables
from spring_kingdom._server.routes.guard import Guard
from spring_kingdom._server.services import Services


def create_app(services: Services) -> FastAPI:
    app = FastAPI(
        title="Spring Kingdom",
        version="1",  # of the protocol
        openapi_url="/api/openapi.json",
        docs_url=None,  # FastAPI's own pages load scripts from elsewhere
        redoc_url=None,
        exception_handlers=dict.fromkeys(errors.HANDLED, errors.answer),
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.services = services
    for api in (hosting, tables, play, kits, lab):
        app.include_router(api.router, prefix="/api", responses=errors.DOCUMENTED)
    app.include_router(hosting.for_host, prefix="/api", responses=errors.DOCUMENTED)
    app.include_router(pages.router, include_in_schema=False)
    app.include_router(lab.pages, include_in_schema=False)
    app.mount("/static", pages.ClientFiles())
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Guard, services=services)
    return app
