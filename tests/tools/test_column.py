"""ringside column, the calculator on the command line."""
import json

from support.program import Case, main


class Column(Case):
    def answer(self, *arguments):
        return json.loads(self.expect(0, "column", *arguments, "--json").stdout)

    def test_text_shows_the_carry_the_totals_and_the_survivors(self):
        lines = [" ".join(line.split()) for line in self.expect(0, "column", "10C", "1D", "5S").stdout.splitlines()]
        self.assertEqual([line for line in lines if line], [
            "10C into AD, 5S (current mode)",
            "The carry", "base 10", "past the front 9", "diamond shields 8", "club doubles 16", "past the back 11",
            "Totals", "base 10", "after the front 9", "after the back 11", "LP damage 11",
            "Defenders", "front AD hit by 10, survives as a saved ace", "back 5S hit by 16, discarded",
            "player hit by 11, has 9 of 20 LP"])

    def test_historical_doubles_before_the_diamond(self):
        answer = self.answer("10C", "1D", "5S", "--mode", "historical")
        self.assertEqual([stage["value"] for stage in answer.pop("carry")], [10, 9, 18, 17, 12])
        self.assertEqual(answer, {
            "attacker": "10C", "front": "AD", "back": "5S", "mode": "historical", "base": 10, "after_front": 9,
            "after_back": 12, "lp_damage": 12, "front_survives": True, "back_survives": False, "ace_saved": True,
            "front_hp": 1, "back_hp": 0, "lp": 8})

    def test_slots_may_be_empty(self):
        self.assertEqual(self.answer("k♠")["lp_damage"], 22)
        self.assertEqual(self.answer("KS", "--lp", "30")["lp"], 8)
        answer = self.answer("9C", "-", "QH")
        self.assertEqual((answer["front"], answer["front_survives"], answer["after_back"]), (None, None, 7))
        text = self.expect(0, "column", "2H", "9C", "-").stdout
        for part in ("survives with 7 of 9", "empty", "not hit"):
            self.assertIn(part, text)

    def test_a_lone_diamond_shields_only_when_asked(self):
        self.assertEqual(self.answer("9H", "3D")["lp_damage"], 6)
        self.assertEqual(self.answer("9H", "3D", "--lone-diamond")["lp_damage"], 3)

    def test_bad_usage(self):
        for arguments, wanted in ((["11C"], "attacker"), (["AS", "2S", "X"], "back"), ([], "ATTACKER"),
                                  (["AS", "--mode", "histrical"], "did you mean"), (["AS", "--lp", "0"], "--lp"),
                                  (["AS"] * 4, "column")):
            result = self.expect(2, "column", *arguments)
            self.assertIn(wanted, result.stderr)
            self.assertEqual(result.stdout, "")


if __name__ == "__main__":
    main()
