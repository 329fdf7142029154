"""Start-up as on a modest phone: a quarter of the CPU, 9 Mbit/s and 60 ms."""

from tools.bench import start
from tools.bench.figures import Figure

PHONE = start.Device(cpu_slowdown=4, bytes_per_second=9_000_000 // 8, latency_ms=60)


def measure(runs: int) -> list[Figure]:
    """The download, which is the same for every game, sets the pace: so they take turns."""
    return start.measure(runs, PHONE, each_game=False)
