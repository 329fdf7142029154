"""`python dev.py play` builds the site and serves it."""

import argparse
import sys

from inkhoard.server import add_play_options, listen, play
from tools.site.build import site_files


def configure(parser: argparse.ArgumentParser) -> None:
    add_play_options(parser)


def run(args: argparse.Namespace) -> int:
    server = listen(args.port)
    print("Building the site...", file=sys.stderr)
    server.files = site_files()
    play(server, open_browser=not args.no_open)
    return 0
