"""The build step."""

import sys
from pathlib import Path

from game.forge.rules.gallery import FIGURES, HALLS, ICONS, LOOKS
from tools.cache import Files
from tools.paths import ROOT
from tools.site.forge import drop_ins, icons
from tools.site.forge.halls import hall
from tools.site.forge.portraits import figure, portrait


def forge_files(root: Path = ROOT) -> Files:
    found, warnings = drop_ins.gather(root)
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)
    texts = {
        **{f"art/forge/portraits/{name}.svg": portrait(look) for name, look in LOOKS.items()},
        **{f"art/forge/figures/{name}.svg": figure(look) for name, look in FIGURES.items()},
        **{f"art/forge/halls/{name}.svg": hall(LOOKS[name]) for name in HALLS},
        "art/forge/signs.svg": icons.strip(icons.SIGNS.values()),
        "art/forge/relics.svg": icons.strip(ICONS),
        "styles/forge/generated.css": icons.strip_styles(),
        "templates/forge/drop-ins.html": drop_ins.listing(found),
    }
    return found | {path: text.encode() for path, text in texts.items()}
