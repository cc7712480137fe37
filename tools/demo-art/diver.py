"""The hero: a diver in a brass helmet, with a harpoon. The origin is between the boots."""
import math
from dataclasses import dataclass, replace

from pixels import BRASS, GLOW, INK, STEEL, Picture, Point, Ramp, mix, ramp, spline, turn

CANVAS = ramp("4a3c58 8c7878 cdb694 f2e2b8")
SHADED = [mix(tone, INK, 0.35) for tone in CANVAS]
LEATHER = ramp("24162c 4c2834 7c4440 a86c50")
RED = ramp("481434 901c40 d83c48 ff7860 ffc0a0")
GLASS = ramp("0c2c48 105068 1c8c9c 70e8dc f0fff8")
DARK_GLASS = ramp("080c20 0c1c34 143048 20485c")


@dataclass(frozen=True)
class Pose:
    hip: Point = -31j
    lean: float = 4
    front_foot: Point = 12
    back_foot: Point = -12
    grip: Point = 7 - 37j  # the middle of the two hands
    aim: float = -38
    wave: float = 0  # through the scarf's ripple and the bubbles' rise
    charge: float = 0
    fall: float = 0  # degrees backwards
    streak: bool = False


def joint(start: Point, end: Point, length: float, way: int) -> Point:
    """The knee or elbow between two bones of one length."""
    half = (end - start) / 2
    return start + half + half / abs(half) * way * 1j * math.sqrt(max(length ** 2 - abs(half) ** 2, 0))


def leg(art: Picture, hip: Point, foot: Point, cloth: Ramp) -> None:
    ankle = foot - 8j
    knee = joint(hip, ankle, 13.5, -1)
    art.tube([(hip, 6.4), (knee, 5.2), (ankle, 4.2)], cloth)
    art.ball(knee + 2, 3.2, LEATHER)
    art.plate([foot + p for p in (-5 - 11j, 4 - 11j, 5 - 7j, 9 - 6j, 10 - 2j, -6 - 2j)], LEATHER, 3)
    art.ball(foot + 8 - 4j, 3.2, BRASS)
    art.plate([foot + p for p in (-6 - 3j, 11 - 3j, 11, -6)], STEEL, 1.5)
    art.tube([(foot - 4 - 11j, 1.3), (foot + 4 - 11j, 1.3)], BRASS)


def arm(art: Picture, shoulder: Point, hand: Point, cloth: Ramp) -> None:
    elbow = joint(shoulder, hand, 11.5, 1)
    art.tube([(shoulder, 5.2), (elbow, 4.3), (hand + (elbow - hand) * 0.3, 3.5)], cloth)
    art.ball(hand + (elbow - hand) * 0.28, 3.4, BRASS)
    art.ball(hand, 3.3, LEATHER)


def harpoon(art: Picture, pose: Pose) -> None:
    def at(offset: Point) -> Point:
        return pose.grip + offset * turn(pose.aim)

    art.tube([(at(-27), 1.3), (at(30), 1.3)], LEATHER)
    art.ball(at(-27), 2.2, BRASS)
    art.plate([at(p) for p in (29 - 1.5j, 36 - 1.5j, 32 - 6j, 42 - 3.5j, 51, 42 + 3.5j, 32 + 6j, 36 + 1.5j, 29 + 1.5j)],
              GLOW if pose.charge else STEEL, 3)
    art.tube([(at(24), 2.2), (at(29), 2)], BRASS)
    for ray in range(8 if pose.charge else 0):
        way = turn(ray * 45 + pose.charge * 40)
        art.line(at(42) + way * (8 + 2 * pose.charge), at(42) + way * (9 + pose.charge * (4 + ray % 2 * 3)), GLOW[3])
    for side, length in ((-8, 22), (8, 30), (-4, 12)) if pose.streak else ():
        art.line(at(30 - length + side * 1j), at(30 + side * 1j), GLOW[2])


def helmet(art: Picture, centre: Point, up: Point, lit: bool) -> None:
    art.tube([(centre - 12j * up, 3), (centre - 15j * up, 2.4)], BRASS)
    art.ball(centre, 12.5, BRASS)
    art.ball(centre + (-6 + 1j) * up, 4.2, BRASS)
    art.ball(centre + (-6 + 1j) * up, 2.4, GLASS if lit else DARK_GLASS)
    port = centre + (7 + 0.5j) * up
    art.ball(port, 8, BRASS)
    art.ball(port + 0.6 * up, 5.7, GLASS if lit else DARK_GLASS)
    for eye in (-1, 3) if lit else ():
        art.line(port + (eye - 0.5j) * up, port + (eye + 1.5j) * up, (255, 246, 190))
    for degrees in range(20, 360, 60):
        art.dot(port + 7.2 * turn(degrees) * up, BRASS[4 if degrees > 180 else 0])


def draw(pose: Pose) -> Picture:
    art = Picture(144, 124, 62 + 116j)
    art.spin = turn(-pose.fall)
    art.origin += pose.fall / 90 * (30 - 13j)
    up = turn(pose.lean)

    def body(offset: Point) -> Point:
        return pose.hip + offset * up

    ripple = [math.sin(pose.wave * 2 * math.pi - i * 1.3) * i * 0.9 for i in range(5)]
    art.tube(spline([(body(-7 - 24j) - i * (7 + 0.8j) + ripple[i] * 1j, 3.6 - abs(i - 1) * 0.8) for i in range(5)], 4),
             RED)
    art.tube([(body(-13 - 19j), 5), (body(-13 - 3j), 5)], STEEL)
    for band in (-16j, -5j):
        art.tube([(body(-17.5 + band), 1), (body(-9 + band), 1)], BRASS, False)
    art.tube(spline([(body(p), 1.5) for p in (-14 - 24j, -19 - 32j, -16 - 39j, -9 - 38j)], 4), LEATHER)
    arm(art, body(6 - 19j), pose.grip + 9 * turn(pose.aim), SHADED)
    leg(art, body(3), pose.front_foot, SHADED)
    leg(art, body(-3), pose.back_foot, CANVAS)
    art.tube([(body(-3j), 8.6), (body(1 - 16j), 10.5)], CANVAS)
    art.tube([(body(-8 - 2j), 2.2), (body(8 - 2j), 2.2)], LEATHER)
    for weight in (-6, 4):
        art.plate([body(weight + p) for p in (-2 - 5j, 3 - 5j, 3 + 1j, -2 + 1j)], STEEL if weight < 0 else BRASS, 2)
    art.plate([body(p) for p in (-11 - 24j, 12 - 24j, 12 - 17j, 7 - 11j, -3 - 11j, -11 - 17j)], BRASS, 4)
    for rivet in (-7 - 17j, -2 - 13.5j, 5 - 13.5j, 9.5 - 17j):
        art.dot(body(rivet), BRASS[4])
    art.tube([(body(-8 - 24j), 3), (body(1 - 22j), 3.2), (body(10 - 23.5j), 2.6)], RED)
    helmet(art, body(2 - 35j), up, pose.fall < 80)
    harpoon(art, pose)
    art.ball(pose.grip + 9 * turn(pose.aim), 3.1, LEATHER)
    arm(art, body(-6 - 17j), pose.grip - 7 * turn(pose.aim), CANVAS)
    return art


def animations() -> dict[str, list[Picture]]:
    rest = Pose()
    idle = [replace(rest, hip=rest.hip + bob * 1j, grip=rest.grip + lag * 1j, wave=i / 6)
            for i, (bob, lag) in enumerate(zip((0, 0, 1, 2, 2, 1), (1, 0, 0, 1, 2, 2)))]
    coiled = Pose(-7 - 28j, -10, 14, -15, -11 - 41j, -10, 0.2)
    lunge = Pose(9 - 25j, 20, 25, -14, 28 - 41j, -2, 0.6, streak=True)
    raised = Pose(-32j, -7, 11, -11, 17 - 50j, -76, 0.3)
    reeling = Pose(-5 - 29j, -20, 13 - 3j, -13, 3 - 42j, -62, 0.7)
    kneeling = Pose(-3 - 20j, 18, 13, -15, 16 - 30j, -70, 0.4)
    limp = Pose(-30j, -4, 9, -2, 11 - 36j, -84, 0.1)
    poses = {
        "idle": idle,
        "attack": [Pose(-3 - 30j, -3, 13, -13, -3 - 39j, -22, 0.1), coiled,
                   Pose(2 - 27j, 10, 20 - 3j, -15, 11 - 40j, -5, 0.4, streak=True), lunge,
                   replace(lunge, wave=0.8, streak=False), Pose(3 - 29j, 9, 17, -13, 14 - 38j, -22, 0.95)],
        "cast": [Pose(-30j, 0, 12, -12, 12 - 42j, -58, 0.1),
                 *(replace(raised, charge=charge, wave=charge * 0.6) for charge in (0.3, 0.7, 1.1, 0.8)), raised],
        "hurt": [reeling, replace(reeling, lean=-14, wave=0.9), Pose(-2 - 30j, -4, 12, -12, 6 - 39j, -48, 0.1)],
        "death": [reeling, kneeling, replace(kneeling, lean=4, fall=18), replace(limp, fall=52),
                  replace(limp, fall=84), replace(limp, fall=88, wave=0.4)],
        "victory": [replace(raised, hip=raised.hip + bob * 1j, grip=raised.grip + (bob - 4) * 1j, wave=i / 4)
                    for i, bob in enumerate((0, 1, 2, 1))],
    }
    return {name: [draw(pose) for pose in frames] for name, frames in poses.items()}
