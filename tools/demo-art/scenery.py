"""The sea floor, the logo, the icons and the two effects."""
import math
import random

from pixels import BONE, BRASS, GLOW, INK, STEEL, Picture, Point, Ramp, dithered, mix, ramp, spline, turn

WIDTH, HEIGHT, HORIZON = 320, 180, 112
WATER = ramp("081430 0a1e40 0c2c50 0e3c60 125070 186880 228490 38a4a4 68c8b8")
SAND = ramp("0a142c 101e3c 162c4c 1e3c58 285064 366870 4c847c")
KELP = ramp("061c28 0a3438 105448 207858")
ROCK = ramp("080e24 101a38 1a2c4c 284864")
CORALS = (ramp("381440 70245c b84474 f08090"), ramp("40202c 8c3c38 d87040 ffb060"), ramp("1c1c50 343c8c 5870c8 90b8f0"))
MURK = ramp("140a28 2c1450 502078 8040a8 c080d8")


def shaft(x: float, y: float) -> float:
    """How much sunlight slants down through a place."""
    across = (x - 200) / (y + 150) * 150
    return max(math.sin(across * 0.085 + 1) + 0.6 * math.sin(across * 0.21), 0) * math.exp(-(across / 105) ** 2)


def water_level(x: float, y: float) -> float:
    return 0.78 * math.exp(-((x - 185) / 170) ** 2) * (1 - y / 235) + 0.15 * shaft(x, y) * (1 - y / 170)


def haze(art: Picture, shapes: Picture, depth: float) -> None:
    """Lays far things down as darker water."""
    for x, y in shapes.pixels:
        art.pixels[x, y] = dithered(WATER, water_level(x, y) * (1 - depth) + 0.1 * depth * y / HORIZON, x, y)


def wreck() -> Picture:
    ship = Picture(WIDTH, HEIGHT, 158 + 110j)
    ship.spin = turn(-11)
    ship.plate([-52 + 8j, -60 - 18j, -58 - 30j, -36 - 28j, -35 - 19j, 2 - 16j, 6 - 9j, 10 - 15j, 13 - 7j, 18 - 17j,
                44 - 20j, 46 - 26j, 64 - 28j, 58 - 10j, 40 + 16j], ROCK, edged=False)
    for start, end in ((-14 - 16j, -14 - 78j), (30 - 18j, 33 - 56j), (60 - 26j, 88 - 37j), (-34 - 62j, 6 - 66j),
                       (-38 - 42j, 10 - 44j), (20 - 46j, 46 - 43j)):
        ship.tube([(start, 1.5), (end, 0.9)], ROCK, False)
    ship.plate([-32 - 62j, 4 - 65j, 5 - 52j, 0 - 56j, -4 - 47j, -10 - 55j, -18 - 46j, -22 - 54j, -30 - 49j], ROCK,
               edged=False)
    for start, end in ((-14 - 76j, -56 - 30j), (-14 - 76j, 33 - 54j), (33 - 54j, 86 - 36j), (-14 - 42j, -28 - 18j)):
        ship.line(start, end, INK)
    return ship


def coral(art: Picture, root: Point, way: Point, radius: float, tones: Ramp, dice: random.Random) -> None:
    tip = root + way * (radius * 2.6 + 2)
    for side in (-1, 1) if radius > 1.1 else ():
        coral(art, tip, way * turn(side * dice.uniform(18, 42)), radius * dice.uniform(0.62, 0.8), tones, dice)
    art.tube([(root, radius), (tip, radius * 0.8)], tones, False)


def kelp(art: Picture, root: Point, height: int, dice: random.Random) -> None:
    phase = dice.uniform(0, 6)
    stem = spline([(root + 4 * math.sin(phase + i * 1.2) - i * 14j, 1.1) for i in range(height // 14)], 3)
    for i, (at, _) in enumerate(stem[2:]):
        way = turn(-90 + (38 if i % 2 else -38) + dice.uniform(-12, 12))
        art.tube([(at, 0.7), (at + way * 6, 2.1), (at + way * 9 - 5j, 0.6)], KELP, False)
    art.tube(stem, KELP[:2], False)


def sea_floor(art: Picture) -> None:
    for x in range(WIDTH):
        top = round(HORIZON + 2 * math.sin(x * 0.03 + 2) + math.sin(x * 0.09))
        for y in range(top, HEIGHT):
            u, v = (x - 160) / (y - 70) * 9, 520 / (y - 88)
            ripple = math.sin(v * 3.1 + 1.3 * math.sin(u * 0.5) + 0.5 * math.sin(u * 1.3 + v))
            pool = math.exp(-((x - 165) / 135) ** 2 - ((y - 134) / 44) ** 2)
            level = 0.08 + 0.66 * pool + 0.07 * shaft(x, y) + (0.15 if ripple > 0.8 else -0.1 * (ripple < -0.75))
            art.pixels[x, y] = dithered(SAND, level + 0.12 * (y == top), x, y)


def backdrop() -> Picture:
    dice = random.Random(7)
    art = Picture(WIDTH, HEIGHT)
    art.pixels = {(x, y): dithered(WATER, water_level(x, y), x, y) for x in range(WIDTH) for y in range(HEIGHT)}
    for depth, tall, phase in ((0.16, 62, 0.0), (0.36, 50, 2.0)):
        ridge = Picture(WIDTH, HEIGHT)
        for x in range(WIDTH):
            crag = abs(math.sin(x * 0.047 + phase)) * 0.5 + abs(math.sin(x * 0.13 + phase * 3)) * 0.2 + 0.35
            top = HORIZON - tall * crag * (0.2 + abs(x - 165) / 135) + x * 7 % 3 // 2
            ridge.pixels.update({(x, y): INK for y in range(int(top), HORIZON + 4)})
        haze(art, ridge, depth)
    ship = wreck()
    haze(art, ship, 0.74)
    for port in (-53 - 23j, -47 - 22j, -41 - 22j, -26 - 10j, -16 - 9j, -6 - 9j, 28 - 10j, 38 - 11j):
        art.ball(ship.place(port), 1.3, GLOW[:2], False)
    for _ in range(34):
        fish = complex(dice.gauss(238, 20), 0)
        fish += (56 + 9 * math.sin(fish.real * 0.06) + dice.gauss(0, 5)) * 1j
        art.line(fish, fish + 2, WATER[7])
        art.dot(fish + 3 - 1j, WATER[6])
    sea_floor(art)
    for x, y, height in ((6, 128, 140), (22, 122, 112), (40, 118, 72), (314, 128, 140), (298, 121, 100),
                         (278, 117, 58)):
        kelp(art, complex(x, y), height, dice)
    for i, (x, y, size) in enumerate(((20, 130, 3.0), (52, 121, 2.1), (300, 131, 3.1), (268, 121, 2.0), (6, 160, 3.2),
                                      (316, 163, 3.0))):
        coral(art, complex(x, y), turn(-90), size, CORALS[i % 3], dice)
        for dx in (-9, 8, 0):
            stone = complex(x + dx * size / 2.6, y + 2 + dice.uniform(0, 3))
            art.plate([stone + size * p * dice.uniform(0.8, 1.2) for p in (-3 + 1j, -2 - 1j, -1.7j, 2 - 1j, 3 + 1j)],
                      ROCK, 4)
    for _ in range(46):
        x, y = dice.randrange(WIDTH), dice.randrange(150)
        art.pixels[x, y] = mix(art.pixels[x, y], GLOW[2], dice.choice((0.2, 0.45)))
    for x, y, radius in ((62, 92, 1), (65, 78, 2), (61, 62, 1), (66, 47, 2.6), (256, 96, 1), (259, 84, 2)):
        art.bubble(complex(x, y), radius)
    return art


LETTERS: dict[str, tuple[tuple[Point, ...], ...]] = {
    "D": ((0, 20j, 7 + 20j, 11 + 15j, 11 + 5j, 7, 0),),
    "E": ((10, 0, 20j, 10 + 20j), (10j, 7 + 10j)),
    "P": ((20j, 0, 8, 11 + 3j, 11 + 8j, 8 + 11j, 11j),),
    "L": ((0, 20j, 9 + 20j),),
    "I": ((0, 20j),),
    "G": ((11 + 3j, 8, 3, 4j, 16j, 3 + 20j, 8 + 20j, 11 + 17j, 11 + 11j, 7 + 11j),),
    "H": ((0, 20j), (11, 11 + 20j), (10j, 11 + 10j)),
    "T": ((0, 12), (6, 6 + 20j)),
}


def logo() -> Picture:
    art = Picture(168, 56, 6 + 17j)
    art.tube([(4 + 31j, 1.3), (134 + 31j, 1.3)], STEEL)
    art.plate([p + 132 + 31j for p in (0, -3 - 5j, 8 - 3j, 19, 8 + 3j, -3 + 5j)], STEEL, 3)
    art.ball(3 + 31j, 2.6, BRASS)
    for place, letter in enumerate("DEEPLIGHT"):
        for edged in (True, False):  # the second pass joins the strokes
            for stroke in LETTERS[letter]:
                art.tube([(at, 2.9) for at in stroke], BRASS if place < 4 else GLOW, edged)
        if letter == "I":
            art.ball(-9j, 3.6, BONE)
        art.origin += max(at.real for stroke in LETTERS[letter] for at in stroke) + 8
    return art


def icons() -> dict[str, Picture]:
    drawn = {name: Picture(20, 20, 10 + 10j) for name in ("harpoon", "lamp", "air", "ink", "fang")}
    drawn["harpoon"].spin = turn(-45)
    drawn["harpoon"].tube([(-10, 1.2), (2, 1.2)], BRASS)
    drawn["harpoon"].plate([1, -2 - 5j, 5 - 3j, 12, 5 + 3j, -2 + 5j], STEEL, 3)
    for ray in range(8):
        drawn["lamp"].line(7 * turn(ray * 45), 8.6 * turn(ray * 45), GLOW[3])
    drawn["lamp"].ball(0, 4.6, GLOW)
    for centre, radius in ((-2 + 3j, 5.5), (5 - 4j, 3.4), (-4 - 6j, 2.2)):
        drawn["air"].ball(centre, radius, GLOW[:4])
    drawn["ink"].tube([(-8j, 0.6), (-3j, 2.6), (3j, 5.8)], MURK[1:])
    for side in (-4, 4):
        drawn["fang"].tube([(side - 5j, 3), (side * 1.1 + 1j, 2.2), (side * 0.6 + 8j, 0.5)], BONE)
    return drawn


def ink(age: float) -> Picture:
    """A cloud that billows out and breaks into drops."""
    dice = random.Random(3)
    art = Picture(84, 84, 42 + 42j)
    for puff in range(26):
        reach, size = 34 - puff * 1.05, dice.uniform(4, 8) + puff * 0.16
        radius = size * math.sin(min(age * 0.9 + 0.12 + reach / 200 * age, 1) * math.pi)
        if radius > 1:
            art.ball(turn(puff * 137.5 + age * 30) * reach * (1 - (1 - age) ** 3) - 5j * age ** 2, radius, MURK,
                     puff < 9)
    return art


def flare(age: float) -> Picture:
    """A star of light, and a ring of bubbles that it leaves."""
    art = Picture(84, 84, 42 + 42j)
    size = math.sin(min(age * 1.25 + 0.15, 1) * math.pi)
    for bubble in range(14 if age > 0.2 else 0):
        art.bubble(turn(bubble * 360 / 14) * (10 + age * (20 + bubble % 3 * 3)), 1 + bubble % 3 * (1.2 - age) * 1.6)
    for scale, tones in ((1.0, GLOW[:3]), (0.62, GLOW[3:])) if size > 0.1 else ():
        art.plate([turn(i * 22.5 + age * 25) * size * scale * (39, 10, 23, 10)[i % 4] for i in range(16)], tones, 3,
                  False)
    return art
