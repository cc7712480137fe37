"""Cowculator's published fragments, put into whole requests, load with no warning and do what they say."""
import json
import unittest

from support.program import OTHERS_DATA, Case, main, parse_lines

FOLDER = OTHERS_DATA / "meter"


def fragment(name):
    return json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))


@unittest.skipUnless(FOLDER.is_dir(), "Cowculator's fragments are absent")
class Published(Case):
    def play(self, *skills):
        """The events of the published fighter against one with these skills, in a request with no `rules`."""
        ox = {"fighter_id": "ox", "health": 900, "attack": 200, "speed": 10, "skills": skills}
        path = self.write("request.json", {**fragment("quick-start-fighter1"), "fighter2": ox})
        result = self.expect(0, "run", "--events", path)
        self.assertEqual(result.stderr, "")
        return parse_lines(result.stdout)

    def first(self, events, **fields):
        return next(event for event in events if fields.items() <= event.items())

    def test_attack(self):
        self.assertEqual(self.first(self.play(fragment("skill-attack")), type="damage", actor="ox")["amount"], 220)

    def test_heal(self):
        heal = self.first(self.play(fragment("skill-heal")), type="heal")
        self.assertEqual((heal["amount"], heal["applied"]), (400, 100))

    def test_buff_and_its_removal(self):
        events = self.play(fragment("skill-attack-buff"), {"actions": [fragment("action-remove-status")]})
        changes = [(event["target"], event["change"]) for event in events if event["type"] == "status"]
        self.assertEqual(changes[:3], [("ox", "applied"), ("ox", "ticked"), ("ox", "removed")])

    def test_the_cut_fragment_is_refused(self):
        self.assertIn("cut.txt:", self.expect(2, "check", FOLDER / "quick-start-fighter2.cut.txt").stderr)


if __name__ == "__main__":
    main()
