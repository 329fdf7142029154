"""What a long sitting leaves behind: turns in every mode, and every other screen between."""

from tools.bench.figures import Figure
from tools.bench.lab import laboratory
from tools.chromium import SKIP_DRAWING
from tools.modes import MODES, OTHER_SCREENS
from tools.player import PlaywrightPlayer

LAPS = 8
TURNS_A_LAP = 5  # In each mode.

TRACE_PROXIES = "void inkhoard.pyodide._module.enable_pyproxy_allocation_tracing()"
COUNT_PROXIES = """(() => {
  inkhoard.pyodide.runPython("import gc; _ = gc.collect()");
  return inkhoard.pyodide._module.pyproxy_alloc_map.size;
})()"""
COUNT_NODES = "document.evaluate('count(//node())', document).numberValue"

# WebAssembly's memory holds all of Python's, and never shrinks: so its size is the peak.
OUR_HEAP_MIB = "inkhoard.pyodide._module.HEAP8.length / 2 ** 20"
STOCK_HEAP_MIB = "stockMemory.buffer.byteLength / 2 ** 20"
KEEP_STOCK_MEMORY = """{
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (response, imports) => {
    const made = await instantiateStreaming(response, imports);
    globalThis.stockMemory = made.instance.exports.memory ?? imports.env.memory;
    return made;
  };
}"""


def measure(runs: int) -> list[Figure]:
    """Counts do not vary as times do, so one run is enough."""
    with laboratory() as lab:
        with lab.browser() as page:
            page.add_init_script(KEEP_STOCK_MEMORY)
            lab.open(page, "stock/")
            stock_heap = page.evaluate(STOCK_HEAP_MIB)
        with lab.return_visit("inkhoard", SKIP_DRAWING) as page:
            page.evaluate(TRACE_PROXIES)
            player = PlaywrightPlayer(page)
            _play(player, laps=1)  # So that all is loaded.
            before = _counts(player)
            _play(player, laps=LAPS)
            after = _counts(player)
            heap = page.evaluate(OUR_HEAP_MIB)
    return [
        *(Figure(f"growth in {name}", after[name] - before[name], "", limit=0) for name in before),
        Figure("Python heap", heap, "MiB", stock_heap, "stock", 1.5),
    ]


def _play(player: PlaywrightPlayer, *, laps: int) -> None:
    for _ in range(laps):
        for mode in MODES.values():
            mode.open(player)
            for _ in range(TURNS_A_LAP):
                mode.take_turn(player, False)
        for route in OTHER_SCREENS:
            player.go(route)


def _counts(player: PlaywrightPlayer) -> dict[str, int]:
    """Always on the same screen, once its passing effects are over."""
    player.go("/settings")
    player.tap("h1")  # The page remembers what was last pressed, and so that one's screen.
    player.page.clock.run_for(60_000)
    proxies = player.evaluate(COUNT_PROXIES)
    session = player.page.context.new_cdp_session(player.page)
    for _ in range(2):  # A frame lets go of old nodes; one collection frees only their wrappers.
        player.page.screenshot()
        session.send("HeapProfiler.collectGarbage")
    listeners = session.send("Memory.getDOMCounters")["jsEventListeners"]
    # That call's count of nodes takes in the SVG pictures that the browser happens to have cached.
    session.send("DOM.enable")
    detached = session.send("DOM.getDetachedDomNodes")["detachedNodes"]
    session.detach()
    nodes = player.evaluate(COUNT_NODES) + sum(len(tree["retainedNodeIds"]) for tree in detached)
    return {"live proxies": proxies, "listeners": listeners, "nodes, attached or not": nodes}
