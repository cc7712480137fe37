"""The command line at large: usage, batches, standard input, and what bad input is told."""
import json
import os
import re
import subprocess

from support.program import DEMOS, RULE_SETS, Case, demo, main, parse_lines

DUEL = """{"rules": "meter",
 "fighter_1": {"health": 300, "attack": 90, "speed": 125},
 "fighter_2": {"health": 400, "attack": 60, "speed": 100}}
"""


class Usage(Case):
    def test_help_and_version(self):
        self.assertRegex(self.expect(0, "--version").stdout, r"^ringside \d+\.\d+\.\d+\n$")
        self.assertIn("verify", self.expect(0, "--help").stdout)
        self.assertIn("--events", self.expect(0, "run", "--help").stdout)

    def test_bad_usage_says_what_is_wrong(self):
        for arguments, wanted in [
            (["run"], "usage: ringside run FILE..."),
            (["run", demo("meter"), "--evnts"], "no option --evnts"),
            (["run", demo("meter"), "--seed"], "--seed needs a value"),
            (["run", demo("meter"), "--seed", "-1"], "from 0 to 9007199254740991"),
            (["run", demo("meter"), "--seed", "9007199254740992"], "from 0 to 9007199254740991"),
            (["run", demo("meter"), "--seed=1.5"], "a whole number"),
            (["new", "chess"], "meter, party, stage, cards, column"),
        ]:
            with self.subTest(arguments):
                result = self.expect(2, *arguments)
                self.assertIn(wanted, result.stderr)
                self.assertEqual(result.stdout, "")

    def test_options_go_anywhere(self):
        duel = demo("meter")
        wanted = self.expect(0, "sim", duel, "-n", 5, "--seed", 3).stdout
        for arguments in (
            ["--seed", 3, "sim", "-n5", duel],
            ["--mute", "-n=5", "sim", duel, "--seed=3", "--reduced-motion"],
        ):
            self.assertEqual(self.expect(0, *arguments).stdout, wanted)

    def test_a_full_disk_is_the_systems_fault(self):
        with open("/dev/full", "w") as full:
            self.expect(3, "run", demo("meter"), stdout=full, capture_output=False)


class Running(Case):
    def test_a_battle_is_the_same_wherever_it_comes_in_a_batch(self):
        for first, second in zip(DEMOS, DEMOS[1:] + DEMOS[:1]):
            a, b = (self.expect(0, "run", "--events", path).stdout for path in (first, second))
            self.assertEqual(self.expect(0, "run", "--events", first, second, first).stdout, a + b + a)

    def test_a_batch_carries_on_and_the_highest_status_wins(self):
        result = self.expect(2, "run", "--events", self.folder / "absent.json", demo("meter"))
        self.assertEqual(parse_lines(result.stdout)[-1]["type"], "end")

    def test_a_dash_is_standard_input(self):
        from_file = self.expect(0, "run", self.write("duel.json", DUEL)).stdout
        self.assertEqual(self.expect(0, "run", "-", input=DUEL).stdout, from_file)

    def test_the_seed_option_overrides_the_scenarios(self):
        path = self.write("duel.json", {**json.loads(DUEL), "seed": 5})
        for arguments, seed in [([], 5), (["--seed", 0], 0)]:
            self.assertEqual(parse_lines(self.expect(0, "run", "--events", path, *arguments).stdout)[0]["seed"], seed)

    def test_a_replay_has_the_log_of_its_scenario(self):
        for path in DEMOS:
            replay = self.write("replay.jsonl", self.expect(0, "run", "--events", path).stdout)
            self.assertEqual(self.expect(0, "run", replay).stdout, self.expect(0, "run", path).stdout)
        self.assertIn("a readable replay of 1 battle", self.expect(0, "check", replay).stdout)

    def test_a_long_log_keeps_its_names_to_the_end(self):
        duel = json.loads(DUEL)
        for key, name in [("fighter_1", "Ada"), ("fighter_2", "Bo")]:
            duel[key].update(name=name, health=10**9, speed=100)
        log = self.expect(0, "run", self.write("long.json", {**duel, "constants": {"max_turns": 4000}})).stdout
        self.assertEqual(re.findall(r"^Turn \d+: (\w+)", log, re.MULTILINE), ["Ada", "Bo"] * 2000)

    def test_a_small_scenario_cannot_print_without_end(self):
        fighters = [{"id": side, "side": side, "stats": {"hp": 10**6}} for side in ("hero", "foe")]
        path = self.write("endless.json", {"rules": "party", "maxRounds": 10**6, "fighters": fighters})
        result = self.expect(
            2, "run", "--events", path, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, capture_output=False
        )
        self.assertIn("more than 1000000 events, which is the limit", result.stderr)

    def test_a_crowd_reaches_its_limit_on_turns_sooner(self):
        skills = [{"id": f"s{i}", "effect": "guard"} for i in range(199)]
        fighters = [{"id": f"f{i}", "side": ("hero", "foe")[i % 2], "stats": {"hp": 10**6}} for i in range(100)]
        fighters[0]["skills"] = skills
        crowd = {"rules": "party", "strategy": "smart", "maxRounds": 10**6, "fighters": fighters}
        self.assertIn(
            "10000 turns are the limit", self.expect(2, "sim", self.write("crowd.json", crowd), "-n", 1).stderr
        )

    def test_each_starter_and_demo_runs_without_a_warning(self):
        starters = [self.write(f"{rules}.json", self.expect(0, "new", rules).stdout) for rules in RULE_SETS]
        for command in ("check", "run"):
            self.assertEqual(self.expect(0, command, *starters, *DEMOS).stderr, "")


class BadInput(Case):
    def test_the_message_gives_the_file_the_place_and_the_cause(self):
        for text, wanted in [
            ("", ": the file is empty"),
            (DUEL.replace("90,", "90"), ":2:44: expected a comma or }"),
            (DUEL[:-2], ":3:58: the JSON ends too soon"),
            (DUEL + "more", ":4:1: text after the end of the JSON"),
            (DUEL.replace('"attack": 60', '"health": 60'), ":3:31: fighter_2.health: this key is repeated"),
            (
                DUEL.replace("300", '"300"'),
                ':2:16: fighter_1.health: expected a whole number from 1 to 1000000000, not "300"',
            ),
            (DUEL.replace("400", "0"), ":3:16: fighter_2.health: expected a whole number from 1 to 1000000000, not 0"),
            (DUEL.replace("125", "1e999"), ":2:45: fighter_1.speed: this number is too large"),
            (
                DUEL.replace('"attack": 90', '"atack": 90'),
                ':2:31: fighter_1.atack: unknown key, and "attack" is missing; did you mean',
            ),
            (
                DUEL.replace("meter", "metre"),
                ':1:2: rules: expected the name of a rule set (meter, party, stage, cards, column), '
                'not "metre"; did you mean "meter"?',
            ),
            ("[1]", ":1:1: expected an object, not a list"),
        ]:
            path = self.write("bad.json", text)
            for command in ("run", "check"):
                with self.subTest(command=command, wanted=wanted):
                    result = self.expect(2, command, path)
                    self.assertIn(f"{path}{wanted}", result.stderr)
                    self.assertEqual(result.stdout, "")

    def test_check_finds_an_illegal_scripted_move(self):
        match = '{"rules": "column", "quick_start": true, "script": ["forfeit 0"%s]}'
        self.expect(0, "check", self.write("match.json", match % ""))
        result = self.expect(2, "check", self.write("match.json", match % ', "pass"'))
        self.assertIn('script[1]: "pass" is illegal: the match has ended', result.stderr)
        self.assertEqual(result.stdout, "")

    def test_a_file_of_the_wrong_kind_is_called_what_it_is(self):
        replay = self.expect(0, "run", "--events", demo("meter")).stdout
        self.assertIn("this is a replay, not a scenario; `jq", self.expect(2, "sim", "-", input=replay).stderr)
        self.assertIn("holds none to play", self.expect(2, "sim", "-", input=replay.split("\n", 1)[1]).stderr)
        self.assertIn("--seed does not apply", self.expect(0, "run", "-", "--seed", 2, input=replay).stderr)
        as_list = self.write("list.json", parse_lines(replay))
        self.assertIn("not a scenario", self.expect(2, "sim", as_list).stderr)

    def test_a_missing_file_and_a_folder(self):
        self.assertIn(
            f"absent.json: cannot open it: {os.strerror(2)}", self.expect(2, "run", self.folder / "absent.json").stderr
        )
        self.assertIn("cannot read it", self.expect(2, "check", self.folder).stderr)

    def test_a_mistyped_optional_key_is_pointed_out(self):
        result = self.expect(
            0, "run", self.write("duel.json", DUEL.replace('"speed": 100', '"speed": 100, "defnce": 5'))
        )
        self.assertIn('fighter_2.defnce: unknown key, ignored; did you mean "defence"?', result.stderr)


if __name__ == "__main__":
    main()
