"""The backdrops: a nave of bookcases in one-point perspective, lit from a far window."""

from game.core.rng import Rng
from game.forge.rules.model.looks import Look, Window
from tools.site.forge.portraits import air, dimmed, mix, stops

WIDTH, HEIGHT = 1600, 1000
# Each bay is the same drawing around the vanishing point, smaller and hazier than the one before.
BAY_SCALES = (0.3, 0.41, 0.56, 0.76, 1.05)
OPENING, SPRING, APEX, FLOOR = 520, -170, -640, 420
SHELF_HEIGHT = 92
BINDINGS = ("#7a2e22", "#2f4a3a", "#27385c", "#8a6a30", "#4a2c20", "#5a3050", "#a08c68")
ARCH = (
    f"M{-OPENING} {FLOOR}V{SPRING}Q{-OPENING} {APEX + 150} 0 {APEX}"
    f"Q{OPENING} {APEX + 150} {OPENING} {SPRING}V{FLOOR}"
)
WALL = f"M-2800 {FLOOR}V-1700H2800V{FLOOR}z{ARCH}z"


def hall(look: Look) -> str:
    rng, light = Rng.of("hall", look.icon), look.light
    bays = "".join(_bay(look, depth, scale) for depth, scale in enumerate(BAY_SCALES))
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}"
 preserveAspectRatio="xMidYMid slice"><defs>{_paints(light)}
<g id="side">{_bookcase(rng)}{_pillar(light)}{_heap(rng)}</g></defs>
<g transform="translate(800 440)">
<rect x="-800" y="-440" width="1600" height="1000" fill="{dimmed(light, 0.62)}"/>
{_window(look.window, light)}{_floor(light)}{bays}{_shafts(rng)}
<ellipse cy="-30" rx="520" ry="430" fill="url(#glow)" opacity=".5"/>
<ellipse cy="210" rx="900" ry="110" fill="url(#glow)" opacity=".45"/></g>
{air(look.air, light, rng, 70, (WIDTH, HEIGHT))}
<rect width="1600" height="1000" fill="url(#vignette)"/></svg>"""


def _paints(light: str) -> str:
    pale = mix(light, "#ffffff", 0.5)
    stone = stops((0, dimmed(light, 0.55), 1), (0.25, "#1c181c", 1), (1, "#070608", 1))
    return f"""
<radialGradient id="glow">{stops((0, pale, 0.8), (0.4, light, 0.3), (1, light, 0))}</radialGradient>
<radialGradient id="flame">{stops((0, "#ffe2a8", 0.9), (0.2, "#ffab4a", 0.35), (1, "#ff8a2a", 0))}
</radialGradient>
<linearGradient id="shaft" x2="0" y2="1">{stops((0, pale, 0.3), (1, light, 0))}</linearGradient>
<linearGradient id="stone">{stone}</linearGradient>
<linearGradient id="floor" x2="0" y2="1">{stops((0, dimmed(light, 0.55), 1), (0.7, "#09080b", 1))}
</linearGradient>
<linearGradient id="shade" x2="0" y2="1">{stops((0, "#000", 0.9), (0.6, "#000", 0.15))}
</linearGradient>
<radialGradient id="vignette" cy=".42" r=".7">
{stops((0.25, "#050407", 0), (0.7, "#050407", 0.5), (1, "#050407", 0.92))}</radialGradient>"""


def _bay(look: Look, depth: int, scale: float) -> str:
    haze = 0.8 - depth * 0.19
    return (
        f'<g transform="scale({scale})"><path d="{WALL}" fill="#0d0b0f" fill-rule="evenodd"/>'
        f'<path d="{ARCH}" fill="none" stroke="#1d191e" stroke-width="64"/>'
        f'<use href="#side"/><use href="#side" transform="scale(-1 1)"/>'
        f'<path d="{WALL}" fill="{dimmed(look.light, 0.66)}" fill-rule="evenodd" '
        f'opacity="{haze:.2f}"/><path d="{ARCH}" fill="none" stroke="{look.light}" '
        f'stroke-width="3" opacity=".35" transform="translate(0 26) scale(.94)"/>'
        f"{_lamp(OPENING - 70)}{_lamp(70 - OPENING)}</g>"
    )


def _bookcase(rng: Rng) -> str:
    """All the books of one colour are one path: the hall draws this ten times over."""
    left, width = OPENING + 46, 240
    spines, bands, shades, boards = dict.fromkeys(BINDINGS, ""), "", "", ""
    for top in range(FLOOR - 10 * SHELF_HEIGHT, FLOOR, SHELF_HEIGHT):
        x, base = left, top + SHELF_HEIGHT - 10
        while x < left + width:
            thick, tall = 9 + rng.below(11), 48 + rng.below(28)
            if rng.below(9):
                spines[rng.choice(BINDINGS)] += f"M{x} {base}v-{tall}h{thick}v{tall}z"
                bands += f"M{x} {base - tall + 12}h{thick}m0 24h-{thick}"
            x += thick + 1
        shades += f'<rect x="{left}" y="{top}" width="{width + 20}" height="82"/>'
        boards += f"M{left} {base + 5}h{width + 20}"
    books = "".join(f'<path d="{path}" fill="{colour}"/>' for colour, path in spines.items())
    return (
        f'{books}<path d="{bands}" stroke="#c9a04c99"/><g fill="url(#shade)">{shades}</g>'
        f'<path d="{boards}" stroke="#33231a" stroke-width="10"/>'
    )


def _pillar(light: str) -> str:
    left = OPENING - 32
    bands = "".join(
        f'<rect x="{left - 10}" y="{y}" width="96" height="{tall}" rx="4" fill="url(#stone)"/>'
        for y, tall in ((SPRING - 22, 26), (SPRING + 12, 10), (FLOOR - 66, 12), (FLOOR - 46, 50))
    )
    return (
        f'<rect x="{left}" y="{SPRING}" width="76" height="{FLOOR - SPRING}" fill="url(#stone)"/>'
        f'<path d="M{left + 20} {SPRING}V{FLOOR}m18 0V{SPRING}m18 0V{FLOOR}" stroke="{light}" '
        f'opacity=".12" stroke-width="2"/>{bands}'
    )


def _heap(rng: Rng) -> str:
    return "".join(
        f'<rect x="{x + rng.below(18)}" y="{FLOOR + 14 - 15 * level}" width="{58 + rng.below(20)}" '
        f'height="14" rx="3" fill="{dimmed(rng.choice(BINDINGS), 0.6)}"/>'
        for x, books in ((OPENING - 110, 6), (OPENING - 190, 3))
        for level in range(1, books + 1)
    )


def _lamp(x: int) -> str:
    return (
        f'<g transform="translate({x} -40)">'
        '<path d="M0-16V-290" stroke="#050405" stroke-width="3"/>'
        '<circle r="130" fill="url(#flame)"/><path d="M-9-10h18l-3 24h-12z" fill="#ffdf9e"/>'
        '<path d="M-14-9L0-22L14-9zM-9 13h18v5h-18z" fill="#120c08"/></g>'
    )


def _window(kind: Window, light: str) -> str:
    petals = "".join(
        f'<ellipse cy="-54" rx="13" ry="30" transform="rotate({angle})"/>'
        for angle in range(0, 360, 30)
    )
    lancets = "".join(
        f'<path d="M{x - 26} 150V{top}q0-40 26-62q26 22 26 62V150zm26 0V{top - 62}m-26 120h52"/>'
        for x, top in ((-68, 10), (0, -36), (68, 10))
    )
    panes = {
        "rose": f'<circle r="90"/>{petals}<circle r="20"/>',
        "lancets": lancets,
        "moon": '<circle r="78" stroke="none"/><path d="M-44-130V190M44-130V190M-160 44H160"/>',
    }[kind]
    return (
        f'<g transform="translate(0 -60)" opacity=".4" fill="{mix(light, "#ffffff", 0.55)}" '
        f'stroke="{dimmed(light, 0.6)}" stroke-width="4">{panes}</g>'
    )


def _floor(light: str) -> str:
    far = FLOOR * BAY_SCALES[0]
    lengthwise = "".join(f"M{x * far / 560:.0f} {far:.0f}L{x} 560" for x in range(-1800, 1801, 200))
    across = "".join(f"M-800 {far * 1.17**step:.0f}H800" for step in range(10))
    return (
        f'<rect x="-800" y="{far:.0f}" width="1600" height="440" fill="url(#floor)"/>'
        f'<path d="{lengthwise}{across}" stroke="{light}" opacity=".1" stroke-width="1.5"/>'
        '<ellipse cy="270" rx="150" ry="200" fill="url(#glow)" opacity=".35"/>'
    )


def _shafts(rng: Rng) -> str:
    return "".join(
        f'<path d="M{x // 12} -90L{x} 520h{40 + rng.below(110)}z" fill="url(#shaft)" opacity=".5"/>'
        for x in range(-620, 600, 210)
    )
