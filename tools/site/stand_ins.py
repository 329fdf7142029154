"""Stand-ins replace the modules that Pyodide imports at start and that a page has no use for.

Sockets, processes, terminals and package installation would otherwise be downloaded and run at
every first visit. The build refuses game code that imports one of these.
"""

HOLLOW = "__all__ = ()"

STAND_INS = {
    "asyncio.base_events": HOLLOW,
    "asyncio.graph": HOLLOW,
    "asyncio.protocols": HOLLOW,
    "asyncio.streams": HOLLOW,
    "asyncio.subprocess": HOLLOW,
    "asyncio.threads": HOLLOW,
    "asyncio.transports": HOLLOW,
    "asyncio.unix_events": f"""{HOLLOW}
from asyncio.events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy
""",
    # asyncio names these constants in default arguments.
    "socket": "AF_UNSPEC, AI_PASSIVE = 0, 1",
    "subprocess": "PIPE = -1",
    "signal": HOLLOW,
    "ipaddress": HOLLOW,  # `urllib.parse` needs it only to check a host in square brackets.
    # The Word library could fetch a document's linked pictures with this, and is never asked to.
    "urllib.request": "urlopen = None",
    "pyodide._package_loader": """
import site
from pyodide_js import loadedPackages  # A snapshot expects Python to hold this.
from collections import UserString as Path  # JavaScript calls its __str__.
SITE_PACKAGES, DSO_DIR = Path(site.getsitepackages()[0]), Path("/usr/lib")
def init_loaded_packages(): pass
""",
    # `traceback` asks this for terminal colours, and gets none.
    "_colorize": """
class Plain(str):
    def __getattr__(self, name): return self
ANSIColors = Plain()
COLORIZE = False
def can_colorize(**_): return False
def get_theme(**_): return ANSIColors
def decolor(text): return text
""",
}
