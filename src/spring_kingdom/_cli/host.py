"""The host's commands: `serve` and `host-link`, and `export` and `backup` for what is stored."""

import logging
import os
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from spring_kingdom._cli.failing import bad_input
from spring_kingdom._cli.options import DataDir, TimeLimit, data_folder
from spring_kingdom._util import counted
from spring_kingdom.bots import TIME_LIMIT, Playable


def serve(
    host: Annotated[
        str,
        typer.Option(
            metavar="ADDRESS", help="The address to listen on; 0.0.0.0 lets your network in."
        ),
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=65535,
            metavar="NUMBER",
            help="The port to listen on; 0 is any free one.",
            show_default="8642, or the next that is free",
        ),
    ] = None,
    data_dir: DataDir = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of your reverse proxy.")
    ] = None,
    share: Annotated[
        bool, typer.Option("--share", help="Let anyone with a link in, through cloudflared.")
    ] = False,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FILE.py:CLASS", help="Offer a bot of your own in the page. Repeat it for more."
        ),
    ] = None,
    time_limit: TimeLimit = TIME_LIMIT,
) -> None:
    """Start the game and open it in your browser."""
    from spring_kingdom._server import CannotStart, Server, Settings
    from spring_kingdom._server import serve as run_server

    with bad_input(CannotStart, ValueError):
        own_bots, playable = _loadable(bot or [])
    settings = Settings(
        data_folder(data_dir), host, port, public_url, share, own_bots, time_limit, playable
    )

    def greet(running: Server) -> None:
        opens_browser = not no_browser and _has_screen()
        # The browser spends the key, so a link from elsewhere would be of no use.
        links = running.host_links[:1] if opens_browser else running.host_links
        typer.echo("Spring Kingdom is running. ", nl=False)
        _show(links)
        typer.echo(f"Games are saved in {settings.data_dir}")
        reach = running.services.reach
        if reach.current != "computer":
            where = "on this network" if reach.current == "network" else "from anywhere"
            typer.echo(f"Others can reach it {where} at {reach.url}")
        if running.services.warmup.status().compiling:
            typer.echo("The first start compiles the game, which takes about a minute.")
        typer.echo("Press Ctrl+C to stop.")
        if opens_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=links, daemon=True).start()

    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.WARNING)
    with bad_input(CannotStart), suppress(KeyboardInterrupt):
        if share and public_url:
            raise CannotStart("Choose one of --share and --public-url.")
        run_server(settings, greet)


def host_link(data_dir: DataDir = None) -> None:
    """Print a new link that signs a browser in as the host of a running game."""
    from spring_kingdom._play import Refusal
    from spring_kingdom._server import new_links

    with bad_input(Refusal, OSError):
        _show(new_links(data_folder(data_dir)))


def _show(links: list[str]) -> None:
    typer.echo("Your link, as the host:\n")
    typer.echo("\nor\n".join(f"  {link}" for link in links))
    typer.echo("\nKeep it to yourself. It works once, and the command host-link gives another.")


def _loadable(sources: list[str]) -> tuple[dict[str, str], dict[str, Playable]]:
    """The host's bots by level, each tried once, so that a slip shows now and not in a game."""
    from spring_kingdom._search import is_cached
    from spring_kingdom._server import by_level
    from spring_kingdom.lab.games import Players

    own_bots, playable = by_level(sources), {}
    with closing(Players()) as players:
        for level, source in own_bots.items():
            wait = "" if is_cached() else ", after compiling the game for about a minute"
            typer.echo(f"Loading {source}{wait}")
            playable[level] = players.try_out([source])[source]
    return own_bots, playable


def _has_screen() -> bool:
    """Without one, Python would start a text browser in this very terminal."""
    if sys.platform in ("win32", "darwin"):
        return True
    return any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))


def export(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")],
    data_dir: DataDir = None,
) -> None:
    """Write every game as a record, and the players' feedback as CSV."""
    from spring_kingdom._play import StorageFailure
    from spring_kingdom._server import export

    with bad_input(StorageFailure, OSError):
        done = export(data_folder(data_dir), out.expanduser())
    typer.echo(f"{counted(done.records, 'record')} in {out / 'records'}")
    if done.unfinished:
        typer.echo(f"{counted(done.unfinished, 'unfinished game')} in {out / 'unfinished'}")
    typer.echo(f"{counted(done.feedback, 'row')} of feedback in {out / 'feedback.csv'}")
    if done.damaged:
        typer.echo(f"Left out: {counted(done.damaged, 'damaged game')}", err=True)


def backup(
    out: Annotated[Path, typer.Option(metavar="FILE.zip", help="The file to write.")],
    data_dir: DataDir = None,
) -> None:
    """Make one checked copy of all games and of the lab. The game may be running."""
    from spring_kingdom._play import StorageFailure
    from spring_kingdom._server import back_up

    with bad_input(StorageFailure, OSError):
        done = back_up(data_folder(data_dir), out.expanduser())
    typer.echo(
        f"{counted(done.games, 'game')} and {counted(done.lab_files, 'file')} of the lab in {out}"
    )
