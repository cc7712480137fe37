"""The bundled column battles show what they promise."""
from support.program import Case, demo, main, parse_lines


class Demos(Case):
    def test_the_match_shows_every_idea(self):
        events = parse_lines(self.expect(0, "run", "--events", demo("column")).stdout)
        labels = {stage["label"] for event in events for stage in event.get("carry", [])}
        self.assertLessEqual({"diamond", "club", "heart", "spade"}, labels)
        self.assertLessEqual({"ace", "face"}, {event.get("guard") for event in events})
        self.assertIn("reinforce", {event["name"] for event in events if event["type"] == "phase"})

    def test_the_log_is_in_the_games_words(self):
        log = self.expect(0, "run", demo("column-calculator")).stdout
        for line in ("10 hits AD: the ace is saved", "The diamond shield of AD keeps 1 from 5S",
                     "16 hits 5S, doubled by the club", "5S is destroyed", "11 hits Player: 9 LP left"):
            self.assertIn(line, log)


if __name__ == "__main__":
    main()
