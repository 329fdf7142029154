"""Runs the build's own Node scripts."""

import subprocess
from pathlib import Path

from tools.errors import CommandError


def run_node(script: Path, *arguments: str | Path, given: str = "", failure: str) -> str:
    """Gives what the script prints. If it fails, `failure` begins the message."""
    command = ["node", str(script), *map(str, arguments)]
    result = subprocess.run(command, input=given, capture_output=True, encoding="utf-8")
    if result.returncode:
        raise CommandError(f"{failure}:\n{result.stderr}")
    return result.stdout
