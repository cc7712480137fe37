"""The foe: a lantern eel that rears from its own coil. The origin is on the ground beneath it."""
import math
from dataclasses import dataclass, replace

from pixels import BONE, GLOW, INK, Knot, Picture, Point, Ramp, mix, ramp, spline, turn

HIDE = ramp("20103c 44185c 7c2874 b8488c f090b0")
BANDED = [mix(tone, INK, 0.32) for tone in HIDE]
BELLY = ramp("6c3858 b87068 f0b488 ffe4b0")
CREASE = [mix(tone, HIDE[1], 0.45) for tone in BELLY]
FIN = ramp("70203c c03c40 f07840 ffc060")
GULLET = ramp("200818 500c28 801834")
EYE = ramp("c06020 ffb030 ffe860 ffffc0")


@dataclass(frozen=True)
class Pose:
    head: Point = 12 - 78j
    tilt: float = 10
    jaw: float = 16
    neck: Point = -14 - 56j
    wave: float = 0
    charge: float = 0
    slump: float = 0  # 1 is flat on the sand


def spine(pose: Pose) -> list[Knot]:
    flick = math.sin(pose.wave * 2 * math.pi)
    low = pose.slump
    return spline([(-53 + 3 * flick - (44 - 38 * low) * 1j - 8 * low, 1), (-52 - flick - (25 - 20 * low) * 1j, 3.5),
                   (-38 - 9j, 6.5), (-14 - 10j, 9.5), (9 - (15 - 4 * low) * 1j, 11),
                   ((8 + 12 * low) + flick - (34 - 22 * low) * 1j, 11), (pose.neck - flick, 10),
                   (pose.head - (15 - 2j) * turn(pose.tilt), 9.5), (pose.head, 10)], 7)


def fin(art: Picture, curve: list[Knot], wave: float) -> None:
    roots, edge, tips = [], [], []
    for i in range(0, len(curve) - 2, 2):
        (at, radius), (ahead, _) = curve[i], curve[i + 1]
        way = (ahead - at) / abs(ahead - at)
        tall = 5 + 9 * (i / len(curve)) ** 3 + 5 * (i < 10) + math.sin(wave * 2 * math.pi - i * 0.35)
        out = at - way * (1j * (radius + tall * (1 if i % 4 == 0 else 0.5)) + 3)
        roots.append(at)
        edge.append(out)
        if i % 4 == 0:
            tips.append((at, out))
    art.plate(edge + roots[::-1], FIN, 3)
    for root, tip in tips:
        art.line(root, tip, FIN[0])
        art.dot(tip, FIN[3])


def skin(share: float, side: float) -> Ramp:
    if side > 0.38:
        return CREASE if share * 34 % 1 < 0.25 else BELLY
    return BANDED if (share * 13 + side * 0.35) % 1 < 0.3 else HIDE


def head(art: Picture, pose: Pose) -> None:
    def skull(offset: Point) -> Point:
        return pose.head + offset * turn(pose.tilt - pose.jaw * 0.3)

    def jaw(offset: Point) -> Point:
        return pose.head + 4j * turn(pose.tilt) + offset * turn(pose.tilt + pose.jaw * 0.7)

    alive = pose.slump < 1
    sway = math.sin(pose.wave * 2 * math.pi - 1) * 1.5j + pose.slump * (6 + 14j)
    lamp = skull(31 - 17j + sway)
    stalk = [(skull(4 - 9j), 1.6), (skull(9 - 21j), 1.2), (skull(22 - 25j + sway / 2), 1), (lamp, 0.9)]
    art.tube(spline(stalk, 5), FIN)
    art.ball(lamp, 3.4 + pose.charge * 2, GLOW if alive else BANDED)
    art.plate([skull(-2), skull(24 + 1j), jaw(22), jaw(-2 + 2j)], GULLET, 3, False)
    for x, length in ((11, 3), (15, 4), (19, 4), (24, 8)):
        art.plate([jaw(x - 1.6), jaw(x + 1 - (length + 2) * 1j), jaw(x + 1.6)], BONE, 1)
    art.tube([(jaw(-2 + 1j), 6), (jaw(13 + 3j), 4), (jaw(25 + 2j), 2.8)], BELLY)
    for x, length in ((9, 4), (13, 5), (17, 8), (21, 5)):
        art.plate([skull(x - 1.6 + 1j), skull(x - 0.5 + (length + 2) * 1j), skull(x + 1.6 + 1j)], BONE, 1)
    art.tube([(skull(-2 - 2j), 10), (skull(10 - 3j), 6.8), (skull(23 - 1.5j), 3.8)], HIDE)
    art.plate([skull(p) for p in (-3 - 3j, -19 - 9j, -15 - 2j, -22 + 2j, -14 + 4j, -17 + 11j, -3 + 5j)], FIN, 2.5)
    for rib in (-19 - 9j, -22 + 2j, -17 + 11j):
        art.line(skull(-4 + 1j), skull(rib), FIN[0])
    if alive:
        art.ball(skull(8 - 4.5j), 3, EYE)
        art.line(skull(9 - 6j), skull(9 - 3j), INK)
    else:
        art.line(skull(5 - 4j), skull(11 - 3j), INK)
    art.tube([(skull(2 - 10j), 1.8), (skull(13 - 6.5j), 1.3)], HIDE)
    art.dot(skull(22 - 3j), INK)
    for ray in range(10 if pose.charge else 0):
        way = turn(ray * 36 + pose.charge * 50)
        art.line(lamp + way * (6 + 3 * pose.charge), lamp + way * (7 + pose.charge * (6 + ray % 2 * 3)), GLOW[3])


def draw(pose: Pose) -> Picture:
    art = Picture(176, 132, 78 + 128j)
    curve = spine(pose)
    fin(art, curve, pose.wave)
    art.tube(curve, HIDE, skin=skin)
    for i in range(9, len(curve) - 9 if pose.slump < 1 else 0, 3):
        bright = pose.charge > 0 or (i / 18 - pose.wave) % 1 < 0.4
        art.ball(curve[i][0], 1.4 if bright else 1, GLOW[2:] if bright else GLOW[:2], False)
    head(art, pose)
    return art


def animations() -> dict[str, list[Picture]]:
    reared = Pose(2 - 86j, -22, 44, -17 - 58j)
    lunge = Pose(48 - 56j, 14, 2, 14 - 54j, 0.6)
    reeling = Pose(-6 - 80j, -34, 38, -12 - 54j, 0.3)
    poses = {
        "idle": [Pose(12 - 78j + 1.6 * turn(i * 45), 10 + 2 * turn(i * 45 - 60).imag, 19 + 5 * turn(i * 45).real,
                      wave=i / 8) for i in range(8)],
        "bite": [Pose(3 - 81j, 0, 28, -18 - 56j, 0.1), Pose(-4 - 82j, -6, 50, -22 - 56j, 0.25),
                 Pose(30 - 68j, 10, 62, 0 - 56j, 0.4), lunge, replace(lunge, head=45 - 55j, jaw=8, wave=0.75),
                 Pose(26 - 70j, 12, 16, -4 - 56j, 0.9)],
        "cast": [Pose(7 - 83j, -6, 28, -16 - 57j, 0.1),
                 *(replace(reared, charge=charge, wave=charge * 0.6) for charge in (0.3, 0.7, 1.1, 0.8)), reared],
        "hurt": [reeling, replace(reeling, head=-2 - 80j, tilt=-22, wave=0.45), Pose(7 - 79j, -2, 24, wave=0.6)],
        "death": [reeling, Pose(4 - 84j, -48, 52, -12 - 56j, 0.5), Pose(26 - 60j, 4, 36, 4 - 48j, 0.7, slump=0.3),
                  Pose(48 - 32j, 22, 26, 22 - 32j, 0.9, slump=0.7), Pose(56 - 12j, 2, 8, 32 - 11j, slump=1),
                  Pose(56 - 13j, 0, 14, 32 - 12j, slump=1)],
        "victory": [replace(reared, jaw=44 + 8 * turn(i * 90).real, wave=i / 4) for i in range(4)],
    }
    return {name: [draw(pose) for pose in frames] for name, frames in poses.items()}
