#!/usr/bin/env python3
"""A whole battle engine for Ringside to show: it prints one JSON event a line.

    python3 engine.py [SEED [PAUSE]] | ringside -

PAUSE is the seconds to wait before each turn, as a live server would. With no SEED, it plays again the battle whose
`start` event is on standard input, which is all that --engine asks of it:

    ringside verify --engine 'python3 engine.py' battle.jsonl
"""
import itertools
import json
import random
import select
import sys
import time
from dataclasses import dataclass

FULL_RAGE = 3


@dataclass
class Fighter:
    id: str
    name: str
    look: str
    hp: int
    attack: int
    armour: int
    shield: int = 0
    rage: int = 0


def emit(event: str, **fields: object) -> None:
    print(json.dumps({"type": event, **fields}), flush=True)


def change_rage(fighter: Fighter, amount: int) -> None:
    fighter.rage += amount
    emit("gauge", target=fighter.id, gauge="rage", amount=amount, applied=amount, value=fighter.rage)


def strike(actor: Fighter, target: Fighter, dice: random.Random) -> None:
    furious = actor.rage == FULL_RAGE
    skill = "fury" if furious else "strike"
    emit("action", actor=actor.id, skill=skill, name=skill.title(), targets=[target.id])
    change_rage(actor, -FULL_RAGE if furious else 1)
    if not furious and dice.random() < 0.15:
        emit("miss", actor=actor.id, target=target.id)
        return

    steps = [("attack", actor.attack + dice.randint(0, 6))]
    steps.append(("armour", max(1, steps[-1][1] - target.armour)))
    if furious:
        steps.append(("fury", steps[-1][1] * 2))
    amount = steps[-1][1]

    absorbed = min(amount, target.shield)
    if absorbed:
        target.shield -= absorbed
        change = "absorbed" if target.shield else "broken"
        emit("shield", target=target.id, name="Ward", change=change, amount=absorbed, total=target.shield)
    applied = min(amount - absorbed, target.hp)
    target.hp -= applied
    emit("damage", actor=actor.id, target=target.id, kind="normal", amount=amount, absorbed=absorbed,
         applied=applied, hp=target.hp, crit=furious,
         steps=[{"label": label, "value": value} for label, value in steps])


def recorded_seed() -> int:
    """The seed of the `start` on standard input, or 1 if nobody sends one. People's choices would follow it."""
    if sys.stdin.isatty() or (sys.platform != "win32" and not select.select([sys.stdin], [], [], 2)[0]):
        return 1
    start = sys.stdin.readline()
    return int(json.loads(start).get("seed", 1)) if start else 1


def main() -> None:
    seed = int(sys.argv[1]) if len(sys.argv) > 1 else recorded_seed()
    pause = float(sys.argv[2]) if len(sys.argv) > 2 else 0
    dice = random.Random(seed)
    fighters = [Fighter("ada", "Ada", "knight", hp=90, attack=17, armour=4, shield=20),
                Fighter("fang", "Fang", "wolf", hp=110, attack=17, armour=2)]

    emit("start", format=1, rules="example", rules_version=1, seed=seed)
    for side, fighter in enumerate(fighters):
        emit("spawn", id=fighter.id, side=side, name=fighter.name, look=fighter.look,
             hp=fighter.hp, max_hp=fighter.hp, rage=0, max_rage=FULL_RAGE)
        if fighter.shield:
            emit("shield", target=fighter.id, name="Ward", change="added", amount=fighter.shield, total=fighter.shield)

    for turn in itertools.count(1):
        time.sleep(pause)
        side = (turn - 1) % 2
        actor, target = fighters[side], fighters[1 - side]
        emit("turn", turn=turn, actor=actor.id, actor_turn=(turn + 1) // 2)
        strike(actor, target, dice)
        if target.hp == 0:
            emit("down", target=target.id)
            emit("end", winner=side, reason="knockout", turns=turn)
            return


if __name__ == "__main__":
    main()
