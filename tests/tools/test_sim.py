"""ringside sim, as people and scripts use it."""
import csv
import io
import json
import os
import pty
import shlex
import shutil
import signal
import subprocess
import unittest

from support.program import PROGRAM, ROOT, RULE_SETS, Case, demo, main, parse_lines

BENCH = ROOT / "tools" / "bench-meter.json"
LAST_SEED = 2**53 - 1


def duel(**more):
    fighter = {"health": 500, "attack": 60, "speed": 100, "critical_rate": 0.4, "critical_damage": 3}
    fighters = {"fighter_1": {"fighter_id": "a", **fighter}, "fighter_2": {"fighter_id": "b", **fighter}}
    return {"rules": "meter", **fighters, **more}


class SimCase(Case):
    def text(self, *arguments, **options):
        return self.expect(0, "sim", *arguments, **options).stdout

    def report(self, *arguments):
        return json.loads(self.text(*arguments, "--json"))

    def refused(self, words, *arguments):
        result = self.expect(2, "sim", *arguments)
        self.assertIn(words, result.stderr)
        self.assertEqual(result.stdout, "")
        return result.stderr

    def shard(self, scenario, seed, battles, *more):
        content = self.text(scenario, "--seed", seed, "-n", battles, "--json", *more)
        return self.write(f"shard-{len(list(self.folder.iterdir()))}.json", content)

    def events(self, scenario, seed):
        return parse_lines(self.expect(0, "run", scenario, "--seed", seed, "--events").stdout)


class Results(SimCase):
    def test_the_benchmark_duel_has_its_known_odds(self):
        report = self.report(BENCH, "-n", 20000)
        self.assertAlmostEqual(report["wins"][0] / report["battles"], 0.47, delta=0.01)
        self.assertAlmostEqual(report["mean_turns"], 62.9, delta=0.1)

    def test_each_battle_is_the_one_that_run_plays(self):
        for rules in RULE_SETS:
            for seed in (0, 7, LAST_SEED):
                with self.subTest(rules=rules, seed=seed):
                    end = self.events(demo(rules), seed)[-1]
                    found = self.report(demo(rules), "--seed", seed, "-n", 1)["watch"]["typical"]
                    self.assertEqual(found, {"seed": seed, "turns": end["turns"], "winner": end["winner"]})

    def test_threads_and_shards_change_no_byte(self):
        for rules in RULE_SETS:
            for more in ([], ["--detail", "--fresh"]):
                with self.subTest(rules=rules, more=more):
                    arguments = [demo(rules), "--seed", 5, "-n", 200, "--json", *more]
                    whole = [self.text(*arguments, "--jobs", jobs) for jobs in (1, 2, 16)]
                    shards = [self.shard(demo(rules), *part, *more) for part in ((106, 99), (5, 100), (105, 1))]
                    self.assertEqual(set(whole), {self.text("--merge", *shards, "--json")})

    def test_the_seeds_worth_watching_and_the_detail_follow_from_the_replays(self):
        scenario = self.write("duel.json", duel())
        replays = {seed: self.events(scenario, seed) for seed in range(1, 42)}
        winner = {seed: events[-1]["winner"] for seed, events in replays.items()}
        turns = {seed: events[-1]["turns"] for seed, events in replays.items()}
        hits = {seed: [event for event in events if event["type"] == "damage"] for seed, events in replays.items()}
        left = {seed: 1000 - sum(hit["applied"] for hit in hits[seed]) for seed in replays}
        favourite = int(sum(winner.values()) > len(replays) / 2)
        lengths = sorted(turns[seed] for seed in replays if winner[seed] == favourite)
        middle = lengths[(len(lengths) - 1) // 2]
        report = self.report(scenario, "-n", len(replays), "--detail")
        self.assertEqual({kind: sample["seed"] for kind, sample in report["watch"].items()}, {
            "typical": min(seed for seed in replays if (winner[seed], turns[seed]) == (favourite, middle)),
            "shortest": min(replays, key=turns.get),
            "longest": max(replays, key=turns.get),
            "closest": min(replays, key=left.get),
            "upset": min(seed for seed in replays if winner[seed] != favourite),
        })
        self.assertEqual(report["median_turns"], sorted(turns.values())[20])
        own = [hit for seed in replays for hit in hits[seed] if hit["actor"] == "a"]
        unit = report["units"][0]
        self.assertEqual((unit["dealt"], unit["downs"]), (sum(hit["applied"] for hit in own), sum(winner.values())))
        self.assertEqual([skill["uses"] for skill in unit["skills"]], [len(own)])

    def test_the_interval_is_wilsons(self):
        rigged = self.write("rigged.json", duel(rolls=[0, 0.9, 0, 0.9, 0]))
        report = self.report(rigged, "-n", 10)
        self.assertEqual([[round(end, 4) for end in pair] for pair in report["intervals"]], [[0.7225, 1], [0, 0.2775]])
        self.assertIsNone(report["watch"]["upset"])

    def test_bias_is_warned_of_and_fresh_drops_it(self):
        rigged, plain = self.write("rigged.json", duel(rolls=[0, 0.9])), self.write("plain.json", duel())
        self.assertRegex(self.expect(0, "sim", rigged, "-n", 9).stderr, "warning.*rolls.*--fresh")
        self.assertIn("a script", self.expect(0, "sim", demo("party"), "-n", 9).stderr)
        self.assertEqual(self.report(rigged, "--fresh")["histogram"], self.report(plain)["histogram"])
        fresh = self.expect(0, "sim", rigged, "-n", 9, "--fresh")
        self.assertEqual(fresh.stderr, "")
        self.assertIn("played without rolls", fresh.stdout)
        self.assertNotIn("rigged.json", fresh.stdout)

    def test_a_live_duel_is_repeatable_but_cannot_be_watched(self):
        live = self.write("live.json", {**json.loads(self.expect(0, "new", "cards").stdout), "live": True})
        self.assertEqual(self.report(live, "-n", 50), self.report(live, "-n", 50))
        self.assertIn("A live duel takes no seed", self.text(live, "-n", 5))

    def test_sides_are_named(self):
        self.assertEqual(self.report(BENCH, "-n", 1)["sides"], ["knight", "witch"])
        self.assertRegex(self.report(demo("party"), "-n", 1)["sides"][0], r"^\w+ and others$")

    def test_a_printed_command_opens_its_battle_and_text_is_safe(self):
        scenario = self.write("it's $odd.json", duel(title="\x1b[2J"))
        text = self.text(scenario, "-n", 50, "--detail")
        self.assertNotIn("\x1b", text)
        words = shlex.split(next(line for line in text.splitlines() if "longest" in line).split("ringside watch")[1])
        end = parse_lines(self.expect(0, "run", *words, "--events").stdout)[-1]
        self.assertEqual(end["turns"], self.report(scenario, "-n", 50)["histogram"][-1]["turns"])

    def test_the_lowest_seed_that_fails_is_named(self):
        opening = self.events(self.write("free.json", {"rules": "column", "quick_start": False}), 1)
        move = next(event["move"] for event in opening if event["type"] == "choice")  # few other deals allow it
        scenario = self.write("scripted.json", {"rules": "column", "quick_start": False, "script": [move]})
        messages = {self.refused("--fresh", scenario, "-n", 5000, "--jobs", jobs) for jobs in (1, 16)}
        self.assertEqual(len(messages), 1)
        seed = int(messages.pop().split("with seed ")[1].split(")")[0])
        self.expect(2, "run", scenario, "--seed", seed)
        self.assertEqual(self.report(scenario, "-n", seed - 1)["seeds"], [[1, seed - 1]])
        self.assertEqual(self.report(scenario, "-n", 9, "--fresh")["battles"], 9)

    def test_bad_usage_is_refused(self):
        self.refused("last seed", BENCH, "--seed", LAST_SEED, "-n", 2)
        self.refused("--battles", BENCH, "-n", 0)
        self.refused("--jobs", BENCH, "--jobs", 0)
        self.refused("gone.json", BENCH, "gone.json")
        self.refused("cannot go with", BENCH, "--json", "--csv")
        self.refused("cannot go with", BENCH, "--merge", "--fresh")

    def test_a_terminal_shows_progress_and_ctrl_c_prints_what_is_done(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        with subprocess.Popen([PROGRAM, "sim", BENCH, "-n", "1e12", "--json"], stdout=subprocess.PIPE, stderr=theirs,
                              preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
            progress = os.read(ours, 200)
            process.send_signal(signal.SIGINT)
            output = process.stdout.read().decode()
        self.assertIn(b"battles", progress)
        self.assertEqual(process.returncode, -signal.SIGINT)
        self.assertEqual(output, self.text(BENCH, "-n", json.loads(output)["battles"], "--json"))


class Merging(SimCase):
    def test_overlaps_and_other_scenarios_or_settings_are_refused(self):
        first = self.shard(BENCH, 1, 10)
        self.refused("seed 10 is in both", "--merge", first, self.shard(BENCH, 10, 5))
        self.refused("overlap", "--merge", first, first)
        self.refused("different scenarios", "--merge", first, self.shard(demo("meter"), 11, 5))
        edited = self.shard(BENCH, 11, 5, "--sweep", "fighter_1.attack=121:121:1")
        self.refused("different scenarios", "--merge", first, edited)
        for flag in ("--fresh", "--detail"):
            self.refused("different settings", "--merge", first, self.shard(BENCH, 11, 5, flag))

    def test_a_gap_is_reported_and_can_be_filled_later(self):
        gapped = self.expect(0, "sim", "--merge", self.shard(BENCH, 1, 10), self.shard(BENCH, 21, 10), "--json")
        self.assertIn("seeds 11 to 20", gapped.stderr)
        filled = self.text("--merge", "-", self.shard(BENCH, 11, 10), "--json", input=gapped.stdout)
        self.assertEqual(filled, self.text(BENCH, "-n", 30, "--json"))

    def test_key_order_the_seed_and_the_file_name_are_no_part_of_a_scenario(self):
        one, other = self.write("one.json", duel()), self.write("other.json", json.dumps(duel(seed=4), sort_keys=True))
        self.assertEqual(self.text(one, "--seed", 4, "-n", 20, "--json"), self.text(other, "-n", 20, "--json"))

    def test_results_may_be_joined_indented_or_saved_as_utf16(self):
        reports = [self.report(BENCH, "--seed", seed, "-n", 5) for seed in (1, 6)]
        joined = "\r\n".join(json.dumps(report, indent=2) for report in reports)
        saved = self.write("saved.json", joined.encode("utf-16"))
        self.assertEqual(self.report("--merge", saved), self.report(BENCH, "-n", 10))

    def test_a_damaged_result_is_refused(self):
        report = self.report(BENCH, "-n", 5, "--detail")
        for key in ("sim_format", "fingerprint", "seeds", "battles", "wins", "draws", "watch", "histogram", "units"):
            with self.subTest(key=key):
                self.refused(key, "--merge", self.write("bad.json", {k: v for k, v in report.items() if k != key}))
        self.refused("wins", "--merge", self.write("bad.json", {**report, "wins": [6, -1]}))
        self.refused("bad.json:1:", "--merge", self.write("bad.json", json.dumps(report)[:99]))
        self.refused("empty", "--merge", self.write("bad.json", ""))
        self.refused("sim --json", "--merge", BENCH)

    @unittest.skipUnless(shutil.which("parallel"), "GNU parallel is not installed")
    def test_gnu_parallel(self):
        command = ["parallel", "--quote", PROGRAM, "sim", BENCH, "--seed", "{}", "-n", "100", "--json"]
        environment = {**os.environ, "HOME": str(self.folder)}
        shards = subprocess.check_output(command, input="1\n101\n201\n", text=True, env=environment)
        self.assertEqual(self.text("--merge", "-", "--json", input=shards), self.text(BENCH, "-n", 300, "--json"))


class Sweeping(SimCase):
    def test_each_point_is_the_edited_scenario(self):
        edited = duel()
        sweep = "fighter_1.critical_rate=0:0.3:0.1"
        points = parse_lines(self.text(self.write("duel.json", edited), "-n", 50, "--json", "--sweep", sweep))
        self.assertEqual([point["sweep"]["value"] for point in points], [0, 0.1, 0.2, 0.3])
        for point in points:
            edited["fighter_1"]["critical_rate"] = point.pop("sweep")["value"]
            self.assertEqual(point, self.report(self.write("edited.json", edited), "-n", 50))

    def test_a_table_has_a_row_for_each_value(self):
        lines = self.text(BENCH, "-n", 5, "--sweep", "fighter_1.skills[0].energy_cost=30:9:-10").splitlines()
        self.assertEqual([line.split()[0] for line in lines[2:]], ["30", "20", "10"])

    def test_a_number_from_a_sheet_can_be_swept(self):
        sheets = ROOT / "tests" / "fixtures" / "sheets" / "quarry.json"
        sweep = "waves[0].monsters[0].atk=1:90001:90000"
        weak, strong = parse_lines(self.text(sheets, "-n", 9, "--json", "--sweep", sweep))
        self.assertGreater(weak["mean_turns"], strong["mean_turns"])

    def test_csv_keeps_text_as_text(self):
        for title, cell in (('a,"b"', 'a,"b"'), ("=1+1", "'=1+1"), (" @x", "' @x"), ("-é", "'-é")):
            scenario = self.write("duel.json", duel(title=title))
            text = self.text(scenario, "-n", 9, "--csv", "--sweep", "fighter_1.attack=60:70:10")
            rows = list(csv.DictReader(io.StringIO(text)))
            self.assertEqual([(row["title"], row["value"]) for row in rows], [(cell, "60"), (cell, "70")])
            self.assertEqual(int(rows[0]["wins_0"]), self.report(scenario, "-n", 9)["wins"][0])

    def test_a_bad_sweep_is_refused_before_any_battle(self):
        for sweep, words in (
            ("fighter_1.attack", "PATH=FROM:TO:STEP"), ("fighter_1.attack=1:2", "PATH=FROM:TO:STEP"),
            ("fighter_1.attack=1:nan:1", "PATH=FROM:TO:STEP"), ("fighter_1.attack=1:1e999:1", "digits"),
            ("fighter_1.attack=1:2:0", "never"), ("fighter_1.attack=2:1:1", "never"),
            ("fighter_1.attack=1:1e9:1", "limit"),
            ("figther_1.attack=1:2:1", "fighter_1"), ("fighter_1.atack=1:2:1", "atack"),
            ("fighter_1.health=10:-10:-20", "fighter_1.health=-10"), ("fighter_1.skills[9].chance=0:1:1", "list of 3"),
        ):
            with self.subTest(sweep=sweep):
                self.refused(words, BENCH, "--sweep", sweep)


class Comparing(SimCase):
    def setUp(self):
        super().setUp()
        self.both = (self.write("a.json", duel(title="Even")), self.write("b.json", duel(title="=odd\x1b", seed=7)))

    def test_each_scenario_gives_what_it_does_alone_and_names_its_file(self):
        reports = parse_lines(self.text(*self.both, "-n", 40, "--json"))
        self.assertEqual([report.pop("file") for report in reports], [str(path) for path in self.both])
        self.assertEqual(reports, [self.report(path, "-n", 40) for path in self.both])
        rows = self.text(*self.both, "-n", 40).splitlines()[1:]
        for row, report, path in zip(rows, reports, self.both, strict=True):
            self.assertEqual(row.split()[1], f"{report['wins'][0] / 40:.2%}")
            self.assertIn(path.name, row)
            self.assertTrue(row.isprintable())

    def test_a_sweep_applies_to_each(self):
        sweep = ("-n", 5, "--sweep", "fighter_1.attack=60:70:10")
        rows = csv.DictReader(io.StringIO(self.text(*self.both, *sweep, "--csv")))
        self.assertEqual([(row["file"], row["value"]) for row in rows],
                         [(str(path), value) for path in self.both for value in ("60", "70")])
        self.assertEqual(self.text(*self.both, *sweep).count("fighter_1.attack\n"), 2)
        self.refused("party.json: --sweep", self.both[0], demo("party"), *sweep)

    def test_a_second_sweep_is_not_dropped_in_silence(self):
        result = self.expect(0, "sim", BENCH, "-n", 5, "--sweep", "fighter_1.attack=1:2:1", "--sweep",
                             "fighter_2.attack=1:2:1")
        self.assertRegex(result.stderr, "warning: .*--sweep")

    def test_a_blank_title_gives_way_to_the_rules(self):
        for title in ("", " \t"):
            path = self.write("blank.json", duel(title=title))
            self.assertTrue(self.text(path, "-n", 5).startswith("meter: 5 battles"))
            self.assertIn("blank.json (meter)", self.text(path, path, "-n", 5))


if __name__ == "__main__":
    main()
