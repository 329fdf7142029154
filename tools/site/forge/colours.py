"""The mixing of a look's colours."""


def mix(colour: str, other: str, share: float) -> str:
    """Stirs this share of `other` into `colour`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def dimmed(colour: str, share: float) -> str:
    return mix(colour, "#060508", share)
