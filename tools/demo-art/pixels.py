"""Pixel art from solids: each shape gives a normal at every pixel, and the light picks a tone from a short ramp."""
import math
import struct
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

Point = complex  # x + yj, with y down
Colour = tuple[int, int, int]
Ramp = Sequence[Colour]  # dark to light
Knot = tuple[Point, float]  # a centre and a radius

INK: Colour = (10, 12, 30)
RIM: Colour = (110, 230, 220)  # the water's light, on edges that face away from the lamp
LIGHT = (0.42, -0.68, 0.60)
BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def ramp(tones: str) -> Ramp:
    return [(int(tone[:2], 16), int(tone[2:4], 16), int(tone[4:], 16)) for tone in tones.split()]


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b))
    return red, green, blue


def turn(degrees: float) -> Point:
    """Multiplying by it turns a point clockwise."""
    return complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))


def dithered(tones: Ramp, level: float, x: int, y: int) -> Colour:
    """The tone at `level`, from 0 to 1, with a narrow band of dither between each and the next."""
    place = min(max(level, 0.0), 0.999) * (len(tones) - 1)
    return tones[int(place) + ((place % 1 - 0.5) * 2.2 + 0.5 > (BAYER[y % 4][x % 4] + 0.5) / 16)]


def spline(knots: Sequence[Knot], steps: int) -> list[Knot]:
    """A Catmull-Rom curve through the knots."""
    ends = [knots[0], *knots, knots[-1]]
    curve = []
    for (a, _), (b, near), (c, far), (d, _) in zip(ends, ends[1:], ends[2:], ends[3:]):
        for t in (step / steps for step in range(steps)):
            at = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
            curve.append((at, near + (far - near) * t))
    return [*curve, knots[-1]]


def along(point: Point, start: Point, end: Point) -> float:
    """How far along a segment its nearest point is."""
    return min(max(((point - start) / (end - start)).real, 0.0), 1.0) if start != end else 0.0


class Picture:
    """Shapes go down back to front. Their points are turned by `spin` and then moved by `origin`."""

    def __init__(self, width: int, height: int, origin: Point = 0j) -> None:
        self.width, self.height = width, height
        self.origin, self.spin = origin, 1 + 0j
        self.pixels: dict[tuple[int, int], Colour] = {}

    def place(self, point: Point) -> Point:
        return self.origin + point * self.spin

    def dot(self, point: Point, colour: Colour) -> None:
        at = self.place(point)
        self.pixels[math.floor(at.real), math.floor(at.imag)] = colour

    def line(self, start: Point, end: Point, colour: Colour) -> None:
        steps = max(round(abs(end - start) * 1.2), 1)
        for step in range(steps + 1):
            self.dot(start + (end - start) * step / steps, colour)

    def _shade(self, slopes: dict[tuple[int, int], Point], tones: Callable[[int, int], Ramp], edged: bool) -> None:
        if edged:
            for x, y in slopes:
                for beside in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                    if beside not in slopes:
                        self.pixels[beside] = mix(INK, tones(x, y)[0], 0.55 if beside in self.pixels else 0.12)
        for (x, y), slope in slopes.items():
            own = tones(x, y)
            lit = slope.real * LIGHT[0] + slope.imag * LIGHT[1] + math.sqrt(max(1 - abs(slope) ** 2, 0)) * LIGHT[2]
            tone = own[min(sum(lit > step for step in (-0.05, 0.42, 0.76, 0.95)), len(own) - 1)]
            rimmed = edged and (x - 1, y) not in slopes and slope.real < -0.62 and slope.imag < 0.3
            self.pixels[x, y] = mix(tone, RIM, 0.38) if rimmed else tone

    def tube(self, knots: Sequence[Knot], tones: Ramp, edged: bool = True,
             skin: Callable[[float, float], Ramp] | None = None) -> None:
        """A round limb through the knots. `skin` may pick tones by the share along it and the side, -1 to 1."""
        placed = [(self.place(at), radius) for at, radius in knots]
        slopes: dict[tuple[int, int], Point] = {}
        skins: dict[tuple[int, int], Ramp] = {}
        for index, ((start, near), (end, far)) in enumerate(zip(placed, placed[1:] or placed)):
            reach = max(near, far) + 1
            for y in range(int(min(start.imag, end.imag) - reach), int(max(start.imag, end.imag) + reach) + 1):
                for x in range(int(min(start.real, end.real) - reach), int(max(start.real, end.real) + reach) + 1):
                    share = along(complex(x + 0.5, y + 0.5), start, end)
                    slope = (complex(x + 0.5, y + 0.5) - start - (end - start) * share) / (near + (far - near) * share)
                    if abs(slope) < abs(slopes.get((x, y), 1)):
                        slopes[x, y] = slope
                        if skin:
                            side = (slope / (end - start) * abs(end - start)).imag
                            skins[x, y] = skin((index + share) / len(placed), side)
        self._shade(slopes, lambda x, y: skins.get((x, y), tones), edged)

    def ball(self, centre: Point, radius: float, tones: Ramp, edged: bool = True) -> None:
        self.tube([(centre, radius)], tones, edged)

    def plate(self, corners: Sequence[Point], tones: Ramp, bevel: float = 2, edged: bool = True) -> None:
        """A polygon whose edges are rounded off over `bevel` pixels."""
        placed = [self.place(corner) for corner in corners]
        sides = list(zip(placed, placed[1:] + placed[:1]))
        slopes: dict[tuple[int, int], Point] = {}
        for y in range(int(min(p.imag for p in placed)) - 1, int(max(p.imag for p in placed)) + 1):
            cuts = sorted(a.real + (y + 0.5 - a.imag) * (b - a).real / (b - a).imag
                          for a, b in sides if (a.imag <= y + 0.5) != (b.imag <= y + 0.5))
            for left, right in zip(cuts[::2], cuts[1::2]):
                for x in range(round(left), round(right)):
                    at = complex(x + 0.5, y + 0.5)
                    out = min((a + (b - a) * along(at, a, b) - at for a, b in sides), key=abs)
                    slopes[x, y] = out / abs(out) * max(1 - abs(out) / bevel, 0) if out else 0j
        self._shade(slopes, lambda x, y: tones, edged)

    def bubble(self, centre: Point, radius: float) -> None:
        for degrees in range(0, 360, 12):
            self.dot(centre + radius * turn(degrees), (235, 255, 250) if 270 <= degrees <= 340 else (96, 200, 208))

    def paste(self, other: "Picture", left: int, top: int) -> None:
        for (x, y), colour in other.pixels.items():
            if 0 <= x < other.width and 0 <= y < other.height:
                self.pixels[left + x, top + y] = colour

    def save(self, path: Path) -> None:
        def chunk(kind: bytes, body: bytes) -> bytes:
            return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

        rows = b"".join(b"\0" + b"".join(bytes((*self.pixels[x, y], 255)) if (x, y) in self.pixels else bytes(4)
                                         for x in range(self.width)) for y in range(self.height))
        header = struct.pack(">IIBBBBB", self.width, self.height, 8, 6, 0, 0, 0)
        path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 9))
                         + chunk(b"IEND", b""))


BRASS = ramp("5a2a22 a85c28 e39c34 ffd866 fffbe0")
STEEL = ramp("1e2444 3c4c78 7088ac b4d0e0 f4ffff")
GLOW = ramp("18889c 38d0d0 80f8e4 d0fff0 ffffff")
BONE = ramp("6c5c78 b8a8a8 f0e4cc fffcf0")
