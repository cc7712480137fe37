"""Changes valid scenarios in many small ways, and asks both the schema and `check` about each."""
import copy
import json
import re
import unittest

from support.program import RULE_SETS, Case, demo, main, ringside
from support.schemas import jsonschema, validator

# What one value says of another is beyond a schema: ids, counts that must match, sums, a script's moves.
CROSS_REFERENCES = re.compile(r"there is no hero|no fighter has the id|unknown (skill|buff)|requires the tag|deck_size")
DEMO_STRIDE = 13  # the validator is slow, so of the large scenarios' changes only some are tried
GONE = object()


def places(value, path=()):
    """The path of every member and item."""
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, item in items:
        yield (*path, key)
        yield from places(item, (*path, key))


def changes(scenario):
    """Each change as a description and a new scenario. Items of a list that are alike are changed once."""
    seen = set()
    for *route, key in places(scenario):
        old = scenario
        for step in (*route, key):
            old = old[step]
        shape = (*(step for step in (*route, key) if isinstance(step, str)), len(route), type(old))
        if shape in seen:
            continue
        seen.add(shape)
        edits = [(key, new) for new in (None, GONE, True, [] if isinstance(old, dict) else {})]
        if isinstance(key, str):
            edits += [(key.upper(), old), (key.upper(), True)]
        if isinstance(old, str):
            edits += [(key, old.upper()), (key, 1.5)]
        elif type(old) in (int, float):
            edits += [(key, new) for new in (-1e18, 1e18, old + 0.5, str(old))]
        for new_key, new in edits:
            changed = parent = copy.deepcopy(scenario)
            for step in route:
                parent = parent[step]
            if new is GONE or new_key != key:
                del parent[key]
            if new is not GONE:
                parent[new_key] = new
            yield f"{[*route, new_key]} = {'nothing' if new is GONE else json.dumps(new)[:30]}", changed


@unittest.skipUnless(jsonschema, "jsonschema is not installed")
class Agreement(Case):
    def test_the_schema_and_check_agree(self):
        disagreements, count = [], 0
        for rules in RULE_SETS:
            schema = validator(rules)
            cases = list(changes(json.loads(self.expect(0, "new", rules).stdout)))
            cases += list(changes(json.loads(demo(rules).read_text(encoding="utf-8"))))[::DEMO_STRIDE]
            paths = [self.write(f"{number}.json", changed) for number, (_, changed) in enumerate(cases)]
            messages = ringside("check", *paths).stderr
            faults = {
                int(number): cause for number, cause in re.findall(r"^ringside: /\S*?/(\d+)\.json(.*)", messages, re.M)
            }
            faults.update(
                (int(number), "a warning") for number in re.findall(r"(\d+)\.json.*expected text; ignored", messages)
            )
            count += len(cases)
            for number, (change, changed) in enumerate(cases):
                fault = faults.get(number)
                if schema.is_valid(changed) != (not fault) and not (fault and CROSS_REFERENCES.search(fault)):
                    disagreements.append(f"{rules}: {change}: check says {fault or 'it is fine'}")
        print(f"{count} changes")
        self.assertGreater(count, 652)
        self.assertFalse(disagreements, "\n" + "\n".join(disagreements))


if __name__ == "__main__":
    main()
