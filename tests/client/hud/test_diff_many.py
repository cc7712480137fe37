"""ringside diff over every battle of a file, and over folders."""
import gzip
import os

from support.program import Case, demo, main, parse_lines
from support.triage import as_replay, forged, hits, record

NO_DISPLAY = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")}
NO_DISPLAY["XDG_RUNTIME_DIR"] = os.devnull


class Many(Case):
    def diff(self, status, *arguments, **options):
        return self.expect(status, "diff", *arguments, env=NO_DISPLAY, cwd=self.folder, **options)

    def test_a_difference_in_the_second_battle_counts(self):
        first, second = record("meter", 1), record("meter", 2)
        at = hits(second)[0]
        self.write("a", as_replay(first + second))
        self.write("b", as_replay(first + forged(second, at)))
        self.assertRegex(self.diff(1, "a", "b").stdout, rf"(?s)b:{len(first) + at + 1} \(battle 2\).*1 of 2 pairs")
        pairs = parse_lines(self.diff(1, "a", "-", "--json", input=(self.folder / "b").read_text()).stdout)
        self.assertEqual([(p["battle"], p["same"], p.get("field")) for p in pairs],
                         [(1, True, None), (2, False, "amount")])
        self.diff(0, "a", "b", "--battle", 1)
        self.assertIn(f"B, line {len(first) + at + 1}", self.diff(1, "a", "b", "--battle", 2).stdout)
        self.assertIn("no battle 3", self.diff(2, "a", "b", "--battle", 3).stderr)
        self.diff(1, "a", "b", "-o", "all.png", "--size", "320x180")
        self.diff(1, "a", "b", "-o", "second.png", "--size", "320x180", "--battle", 2)
        self.assertEqual((self.folder / "all.png").read_bytes(), (self.folder / "second.png").read_bytes())

    def test_a_further_battle_and_a_broken_one_count_too(self):
        events = record("meter", 1)
        self.write("a", as_replay(events))
        self.write("b", as_replay(events * 2))
        self.assertIn("only in B", self.diff(1, "a", "b").stdout)
        for tail in ('{"type":"start"}\nbroken\n', '{"type":"sta'):
            self.write("b", as_replay(events) + tail)
            self.diff(2, "a", "b")

    def test_folders_that_differ_only_in_timestamps(self):
        battles = {f"{seed:02}.jsonl": record("party", seed) for seed in range(100)}

        def save(folder, name, events):
            (self.folder / folder).mkdir(exist_ok=True)
            self.write(f"{folder}/{name}", as_replay({**e, "at": folder, "server": {"tick": folder}} for e in events))

        for name, events in battles.items():
            save("a", name, events)
            save("b", name, events)
        self.assertIn("100 of 100 pairs", self.diff(1, "a", "b", "--ignore", "at").stdout)
        ignoring = ["a", "b", "--ignore", "at", "--ignore", "server.tick"]
        self.assertIn("0 of 100 pairs", self.diff(0, *ignoring).stdout)

        for name in ("07.jsonl", "41.jsonl"):
            save("b", name, forged(battles[name], hits(battles[name])[0]))
        won = next(name for name, events in reversed(battles.items()) if events[-1]["winner"] == 0)
        save("b", won, [*battles[won][:-1], {**battles[won][-1], "winner": 1}])
        pairs = parse_lines(self.diff(1, *ignoring, "--json").stdout)
        self.assertEqual(len(pairs), 100)
        self.assertEqual([p["b"] for p in pairs if not p["same"]], ["b/07.jsonl", "b/41.jsonl", f"b/{won}"])
        told = self.diff(1, *ignoring).stdout
        self.assertEqual([name for name in battles if name in told], ["07.jsonl", "41.jsonl", won])
        self.assertRegex(told, r"(?s)damage\.amount.*side 0: .*\(-1\.0 points\).*changed in 1 of 100.*3 of 100 pairs")

    def test_nothing_in_a_folder_passes_unread(self):
        text = as_replay(record("meter", 1))
        for folder in "ab":
            (self.folder / folder / "deep").mkdir(parents=True)
            self.write(f"{folder}/notes.txt", folder)
        self.assertIn("no battle", self.diff(2, "a", "b").stderr)
        for folder in "ab":
            self.write(f"{folder}/deep/x.gz", gzip.compress(text.encode()))
            self.write(f"{folder}/scenario.json", demo("meter").read_text())
        self.assertRegex(self.diff(0, "a", "b").stdout, r"(?s)Left out.*notes\.txt.*0 of 2 pairs")
        self.write("a/lone.jsonl", text)
        self.assertIn("a/lone.jsonl: only in A", self.diff(1, "a", "b").stdout)
        self.write("b/lone.jsonl", "broken")
        self.assertIn("b/lone.jsonl", self.diff(2, "a", "b").stderr)
        self.assertIn("two folders", self.diff(2, "a", "a/lone.jsonl").stderr)


if __name__ == "__main__":
    main()
