"""Folders of replays with known faults, for the tests of `verify`, `diff` and the window's list."""
import json

from support.program import demo, parse_lines, ringside


def as_replay(events):
    return "".join(json.dumps(event) + "\n" for event in events)


def record(name, seed):
    return parse_lines(ringside("run", demo(name), "--events", "--seed", seed).stdout)


def hits(events):
    """The indices of the hits that leave their target some health."""
    return [i for i, event in enumerate(events) if event["type"] == "damage" and event["hp"] > 0]


def forged(events, *indices):
    """A copy in which each of those events has a larger amount."""
    return [{**event, "amount": event["amount"] + 45} if i in indices else event for i, event in enumerate(events)]


def write_nightly(folder, name_of="{:03}.jsonl".format):
    """Writes 300 replays of which 7 are wrong, two of them twice. Returns each fault as (path, line), in order."""
    battles = [record(name, seed) for name in ("meter", "party", "stage") for seed in range(4)]
    wrong = {13: 1, 40: 2, 98: 1, 151: 1, 152: 2, 246: 1, 299: 1}
    faults = []
    folder.mkdir()
    for number in range(300):
        events = battles[number % len(battles)]
        spoiled = hits(events)[1::2][: wrong.get(number, 0)]
        path = folder / name_of(number)
        path.write_text(as_replay(forged(events, *spoiled)))
        faults += [(path, index + 1) for index in spoiled]
    return faults
