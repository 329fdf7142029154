"""Turns a flat icon into a lit relief, before a halo, in its own air."""

from game.core.rng import Rng
from game.forge.rules.model.looks import Air, Look
from tools.site.forge.icons import outline

SIZE = 512


def portrait(look: Look) -> str:
    rng = Rng.of("portrait", look.icon)
    behind = f"""<rect width="512" height="512" fill="url(#sky)"/>
{_rays(look, rng)}
<rect width="512" height="512" filter="url(#smoke)" opacity=".4"/>
{_halo(look, rng)}
{air(look.air, look.light, rng, 26, (SIZE, SIZE))}"""
    before = f"""<rect y="330" width="512" height="182" fill="url(#mist)"/>
{air(look.air, look.light, rng, 6, (SIZE, SIZE))}
<rect width="512" height="512" fill="url(#vignette)"/>"""
    return _picture(look, behind, before)


def figure(look: Look) -> str:
    """Draws the subject with no sky behind it, so that it can stand in its hall."""
    rng = Rng.of("figure", look.icon)
    return _picture(look, _halo(look, rng), _cracks(look, rng))


def _picture(look: Look, behind: str, before: str) -> str:
    inset = SIZE * (1 - look.scale) / 2
    flip = f"translate({SIZE} 0) scale(-1 1) " if look.mirrored else ""
    pose = f"{flip}translate({inset:.0f} {inset + 22:.0f}) scale({look.scale})"
    shape = f'<path d="{look.drawing}"/>' if look.drawing else outline(look.icon)
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIZE} {SIZE}">
<defs>{_paints(look)}{_filters(look)}
<g id="figure" transform="{pose}">{shape}</g>
</defs>
{behind}
<use href="#figure" fill="{look.light}" stroke="{look.light}"
 stroke-width="44" filter="url(#aura)"/>
<use href="#figure" stroke="#060409" stroke-width="20" stroke-linejoin="round"/>
<g transform="{pose}"><path d="{look.hollow}" fill="#0c070b"/>{_glows(look, "core", 1)}</g>
<use href="#figure" fill="url(#body)" filter="url(#relief)"/>
<g transform="{pose}" opacity=".6">{_glows(look, "bloom", 1.7)}</g>
{before}
</svg>"""


def _cracks(look: Look, rng: Rng) -> str:
    """Draws lines of light that zigzag out from the middle, and show only on the body."""
    if not look.cracks:
        return ""
    lines = ""
    for number in range(look.cracks):
        bends = "".join(f"l{14 + rng.below(18)} {rng.below(41) - 20}" for _ in range(10))
        turn = 360 * number // look.cracks + rng.below(40)
        lines += f'<path d="M{14 + rng.below(40)} 0{bends}" transform="rotate({turn})"/>'
    return f"""<mask id="flesh"><use href="#figure" fill="#fff"/></mask>
<g mask="url(#flesh)" fill="none" stroke-linejoin="bevel">
<g stroke="{look.light}" stroke-width="13" opacity=".45">
<g id="cracks" transform="translate(256 270)">{lines}</g></g>
<use href="#cracks" stroke="#060409" stroke-width="7"/>
<use href="#cracks" stroke="{mix(look.light, "#ffffff", 0.5)}" stroke-width="3.5"/></g>"""


def air(kind: Air, light: str, rng: Rng, count: int, size: tuple[int, int]) -> str:
    """Draws what floats about: the same few shapes, scattered."""
    shape = {
        "embers": '<circle r="2"/><circle r="6" opacity=".18"/>',
        "pages": '<path d="M-6-8q6 3 12-1l1 16q-6 4-12 1z" opacity=".7"/>',
        "bubbles": '<circle r="6" opacity=".25"/><circle cx="-2" cy="-2" r="1.6"/>',
        "stars": '<path d="M0-8q1 7 8 8q-7 1-8 8q-1-7-8-8q7-1 8-8"/>',
        "bars": '<rect x="-26" y="-4" width="52" height="8" fill="#050305"/>',
    }[kind]
    spin = 360 if kind == "pages" else 1
    motes = (
        f'<g transform="translate({rng.below(size[0])} {rng.below(size[1])}) '
        f'rotate({rng.below(spin)}) scale({0.4 + rng.fraction():.1f})" '
        f'opacity="{0.25 + rng.fraction() * 0.6:.1f}">{shape}</g>'
        for _ in range(count)
    )
    return f'<g fill="{mix(light, "#ffffff", 0.45)}">{"".join(motes)}</g>'


def mix(colour: str, other: str, share: float) -> str:
    """Stirs this share of `other` into `colour`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def dimmed(colour: str, share: float) -> str:
    return mix(colour, "#060508", share)


def stops(*marks: tuple[float, str, float]) -> str:
    return "".join(
        f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for at, colour, opacity in marks
    )


def _paints(look: Look) -> str:
    light, (lit, middle, shaded) = look.light, look.body
    sky = stops((0, dimmed(light, 0.25), 1), (0.45, dimmed(light, 0.72), 1), (1, "#07060a", 1))
    return f"""
<radialGradient id="sky" cy=".42" r=".66">{sky}</radialGradient>
<linearGradient id="body" gradientUnits="userSpaceOnUse" x1="{330 if look.mirrored else 180}"
 y1="20" x2="256" y2="540">{stops((0, lit, 1), (0.5, middle, 1), (1, shaded, 1))}</linearGradient>
<radialGradient id="core">{stops((0, "#fff", 1), (0.4, light, 1), (1, light, 0))}</radialGradient>
<radialGradient id="bloom">
{stops((0, mix(light, "#ffffff", 0.6), 1), (0.25, light, 0.5), (1, light, 0))}
</radialGradient>
<linearGradient id="mist" x2="0" y2="1">
{stops((0, dimmed(light, 0.8), 0), (0.7, dimmed(light, 0.85), 0.55), (1, "#060508", 0.95))}
</linearGradient>
<radialGradient id="vignette" r=".72">
{stops((0.6, "#000", 0), (1, "#000", 0.75))}</radialGradient>"""


def _filters(look: Look) -> str:
    """The relief is the blurred outline, roughened by noise, under a key and a rim light."""
    return f"""
<filter id="aura" x="-.3" y="-.3" width="1.6" height="1.6"><feGaussianBlur stdDeviation="13"/>
<feComponentTransfer><feFuncA type="linear" slope=".75"/></feComponentTransfer></filter>
<filter id="smoke" x="0" y="0" width="1" height="1">
<feTurbulence type="fractalNoise" baseFrequency=".007 .012" numOctaves="4" seed="{len(look.icon)}"/>
<feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 3.2 0 0 0 -1.1"/></filter>
<filter id="relief" color-interpolation-filters="sRGB">
<feGaussianBlur in="SourceAlpha" stdDeviation="2" result="edge"/>
<feGaussianBlur in="SourceAlpha" stdDeviation="8"/>
<feComposite in2="edge" operator="arithmetic" k2=".55" k3=".4" result="form"/>
<feTurbulence type="fractalNoise" baseFrequency=".045" numOctaves="4"/>
<feComposite in2="form" operator="arithmetic" k2="{look.grain}" k3="{1 - look.grain / 2}"
 result="height"/>
<feDiffuseLighting in="height" surfaceScale="14" diffuseConstant="1.25">
<feDistantLight azimuth="235" elevation="48"/></feDiffuseLighting>
<feComposite in2="SourceGraphic" operator="arithmetic" k1="1" result="shaded"/>
<feSpecularLighting in="height" surfaceScale="14" specularConstant="{look.gloss}"
 specularExponent="26">
<feDistantLight azimuth="235" elevation="32"/></feSpecularLighting>
<feComposite in2="shaded" operator="arithmetic" k2=".8" k3="1" result="keyed"/>
<feSpecularLighting in="height" surfaceScale="16" specularExponent="14"
 lighting-color="{look.light}">
<feDistantLight azimuth="25" elevation="-4"/></feSpecularLighting>
<feComposite in2="keyed" operator="arithmetic" k2=".9" k3="1"/>
<feComposite in2="SourceAlpha" operator="in"/></filter>"""


def _glows(look: Look, paint: str, spread: float) -> str:
    return "".join(
        f'<circle cx="{x}" cy="{y}" r="{radius * spread:.0f}" fill="url(#{paint})"/>'
        for x, y, radius in look.glows
    )


def _rays(look: Look, rng: Rng) -> str:
    rays = (
        f'<path d="M0 0l{-width} -420h{2 * width}z" transform="rotate({angle + rng.below(9)})"/>'
        for angle in range(0, 360, 15)
        for width in [6 + rng.below(22)]
    )
    return f'<g transform="translate(256 236)" fill="{look.light}" opacity=".1">{"".join(rays)}</g>'


def _halo(look: Look, rng: Rng) -> str:
    """Draws two rings, and between them writing that nobody can read."""
    strokes = ("v12", "l6 12", "h7l-7 12", "v12h6", "l4 6l-4 6", "v12m0-6h6", "h6v12", "l3 12l4-12")
    runes = (
        f'<path d="M-3-208{rng.choice(strokes)}" transform="rotate({angle})"/>'
        for angle in range(0, 360, 5)
    )
    return (
        f'<g transform="translate(256 250)" fill="none" stroke="{mix(look.light, "#ffffff", 0.3)}" '
        f'stroke-width="1.5" opacity=".55"><circle r="215"/><circle r="189"/>'
        f'<circle r="182" stroke-dasharray="1 7" stroke-width="4"/>{"".join(runes)}</g>'
    )
