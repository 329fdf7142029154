"""The `inkhoard` command serves or exports a built site."""

import argparse
import sys
from pathlib import Path

from inkhoard.folder import read_folder, write_site
from inkhoard.server import add_play_options, listen, play

SITE = Path(__file__).parent / "site"  # Put here when the wheel is built.


def main(arguments: list[str] | None = None) -> None:
    args = _parser().parse_args(arguments)
    files = read_folder(SITE)
    if not files:
        sys.exit(
            "This copy of Inkhoard holds no built site. In a checkout, use: python dev.py play"
        )
    if args.command == "export":
        write_site(files, args.folder)
        print(f"Wrote {len(files)} files to {args.folder}. Any static host can serve them.")
    else:
        server = listen(args.port)
        server.files = files
        play(server, open_browser=not args.no_open)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "inkhoard", description="Serves Inkhoard on this computer and opens it in the browser."
    )
    add_play_options(parser)
    commands = parser.add_subparsers(dest="command", title="or", metavar="[export DIR]")
    export = commands.add_parser("export", help="write the site to a folder, for any web host")
    export.add_argument("folder", type=Path, metavar="DIR")
    return parser
