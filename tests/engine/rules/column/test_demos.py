"""The bundled column battles show what they promise."""
from support.program import Case, demo, main, parse_lines


class Demos(Case):
    def test_the_match_shows_every_idea(self):
        events = parse_lines(self.expect(0, "run", "--events", demo("column")).stdout)
        labels = {stage["label"] for event in events for stage in event.get("carry", [])}
        self.assertLessEqual({"diamond", "club", "heart", "spade"}, labels)
        self.assertLessEqual({"ace", "face"}, {event.get("guard") for event in events})
        self.assertIn("reinforce", {event["name"] for event in events if event["type"] == "phase"})


if __name__ == "__main__":
    main()
