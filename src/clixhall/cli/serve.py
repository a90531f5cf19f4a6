"""Start the game's server, and open it in a browser."""

import gc
from typing import Annotated

import typer

from clixhall.cli._console import DatabaseOption, language
from clixhall.server.settings import Settings, parse_limits, site_name

app = typer.Typer()

YOUNG_OBJECTS = 20_000
"""Collect garbage less often than Python would: a server makes many lasting objects, and few cycles."""


@app.command()
def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 lets others in.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default 8421, or the next that is free.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    database: DatabaseOption = None,
    site: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A name by which others reach this server, as through a proxy."),
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=N", help="Change a limit, such as open_tables=2000.")
    ] = None,
    log_json: Annotated[
        bool, typer.Option("--log-json", help="Log each request, as a line of JSON.")
    ] = False,
) -> None:
    """Serve the game. Only this computer can reach it, unless --host or --site says otherwise."""
    settings = Settings(
        host=host,
        database=database,
        sites=tuple(map(site_name, site or ())),
        limits=parse_limits(limit or ()),
    )
    gc.set_threshold(YOUNG_OBJECTS)
    from clixhall.server.listening import serve as run_server  # a second's work, which --help can do without

    run_server(settings, port, open_browser=browser, log_json=log_json, language=language())
