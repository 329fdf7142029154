"""The build step."""

import sys
from pathlib import Path

from tools.cache import Files
from tools.paths import ROOT
from tools.site.forge import drop_ins, icons
from tools.site.forge.halls import hall
from tools.site.forge.looks import LOOKS
from tools.site.forge.portraits import portrait


def forge_files(root: Path = ROOT) -> Files:
    lights = (f"[data-lit-by={name}]{{--light:{look.light}}}" for name, look in LOOKS.items())
    found, warnings = drop_ins.gather(root)
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)
    texts = {
        **{f"art/forge/portraits/{name}.svg": portrait(look) for name, look in LOOKS.items()},
        **{f"art/forge/halls/{name}.svg": hall(look) for name, look in LOOKS.items()},
        "art/forge/signs.svg": icons.strip(),
        "styles/forge/generated.css": icons.strip_styles() + "".join(lights),
        "templates/forge/drop-ins.html": drop_ins.listing(found),
    }
    return found | {path: text.encode() for path, text in texts.items()}
