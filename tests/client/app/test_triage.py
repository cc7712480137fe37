"""Triage in the real window: the list, the keys between faults, the search, a growing file and a pipe's battles."""
import re
import shlex
import shutil
import subprocess
import sys

from support.program import ROOT, main
from support.triage import as_replay, forged, hits, record, write_nightly
from support.window import WindowCase, wait_for


class Triage(WindowCase):
    def test_keys_visit_every_fault_of_a_folder(self):
        faults = write_nightly(self.folder / "nightly")
        window = self.open("nightly")
        window.wait_for_title("list - 1 of 300 - 7 wrong", faults[0][0].name, without=["checking"])
        for key, stops in (("j", faults), ("k", faults[-2::-1])):
            for path, line in stops:
                window.press(key)
                window.wait_for_title(f"wrong at line {line} ", "paused", path.name)
        window.press("greater")
        window.wait_for_title("014.jsonl", "verified", "7 wrong")
        window.press("Escape")
        window.wait_for_title("list - 21 of 300", "014.jsonl")
        self.quit(window)

    def test_the_mouse_opens_a_row(self):
        events = record("meter", 1)
        at = hits(events)[2]
        wrong = self.write("b.jsonl", as_replay(forged(events, at)))
        window = self.open(self.write("a.jsonl", as_replay(events)), wrong)
        window.wait_for_title("list - 1 of 2 - 1 wrong", "b.jsonl", without=["checking"])
        window.click(400, 175)
        window.wait_for_title("list - 2 of 2", "a.jsonl")
        window.click(400, 136)
        window.wait_for_title("list - 1 of 2")
        window.click(400, 136)
        window.wait_for_title(f"wrong at line {at + 1} ", "paused")
        self.quit(window)

    def test_a_files_later_battle_is_checked_and_reached(self):
        events = record("meter", 1)
        at = hits(events)[0]
        window = self.open(self.write("a.jsonl", as_replay(events * 2 + forged(events, at))), "--paused")
        window.wait_for_title("battle 1 of 3, 1 wrong")
        window.press("j")
        window.wait_for_title(f"wrong at line {2 * len(events) + at + 1} ", "battle 3 of 3")
        self.quit(window)

    def test_playback_stops_at_each_fault(self):
        events = record("meter", 1)
        spoiled = hits(events)[0:4:3]
        window = self.open(self.write("a.jsonl", as_replay(forged(events, *spoiled))), "--speed", 16)
        for at in spoiled:
            window.wait_for_title(f"wrong at line {at + 1} ", "paused")
            window.press("space")
        window.wait_for_title("ended")
        self.quit(window)

    def test_keys_visit_warnings_where_there_is_no_fault(self):
        window = self.open(ROOT / "tests" / "cases" / "audit" / "doubt-no-down.jsonl", "--paused")
        window.press("j")
        window.wait_for_title("warning at line 6", "audited only")
        self.quit(window)

    def test_search_finds_a_skill(self):
        events = record("meter", 1)
        turns = [max(e["turn"] for e in events[:i] if e["type"] == "turn")
                 for i, event in enumerate(events) if event["type"] == "action" and event["name"] == "Sunder"]
        window = self.open(self.write("a.jsonl", as_replay(events)), "--paused")
        window.press("slash")
        window.wait_for_title('search ""')
        window.xdotool("type", "uses SUNDERq")
        window.press("BackSpace")
        window.wait_for_title('search "uses SUNDER"', f"match 0 of {len(turns)}")
        for number, turn in enumerate(turns[:2], 1):
            window.press("Return")
            window.wait_for_title(f"turn {turn} ", f"match {number} of")
        window.press("Escape")
        window.wait_for_title("paused", without=["search"])
        self.quit(window)

    def test_a_click_on_a_unit_filters_the_log(self):
        events = record("meter", 1)
        unit = events[1]
        about = [e for e in events
                 if unit["id"] in (e.get("id"), e.get("actor"), e.get("target"), *e.get("targets", []))]
        window = self.open(self.write("a.jsonl", as_replay(events)), "--paused", "--log")
        window.wait_for_title("paused")
        window.click(60, 48)
        window.wait_for_title(f"only {unit['name']}", f"of {len(about)} ")
        window.click(60, 48)
        window.wait_for_title("paused", without=["only"])
        self.quit(window)

    def test_the_copied_moment_holds_the_command_that_opens_it(self):
        if not shutil.which("xclip"):
            self.skipTest("xclip is not installed")
        events = record("meter", 1)
        at = hits(events)[1]
        self.write("it's.jsonl", as_replay(forged(events, at)))
        window = self.open("it's.jsonl", "--paused")
        window.press("j")
        window.wait_for_title("wrong at line", without=["turn 0"])
        window.press("ctrl+c")
        text = wait_for("the clipboard", lambda: subprocess.run(
            ["xclip", "-o", "-selection", "clipboard"], env=self.environment, capture_output=True, text=True).stdout)
        self.assertIn(f"Wrong at line {at + 1}: damage.amount is", text)
        self.assertEqual(shlex.split(text.splitlines()[-1]), ["ringside", "watch", "it's.jsonl", "--line", str(at + 1)])
        self.quit(window)

    def test_the_command_opens_the_wrong_battle_of_a_list_on_one_line(self):
        events = record("meter", 1)
        wrong = forged(events, hits(events)[0])
        for battles in (wrong + events, events + wrong + events):
            told = self.expect(1, "verify", self.write("list.json", battles)).stdout
            words = shlex.split(re.search("see it: ringside watch (.*)", told)[1])
            picture = ["-o", self.folder / "a.png", "--size", "160x90"]
            self.assertIn("wrong: damage.amount", self.expect(0, "export", *words, *picture).stderr)

    def test_follow_keeps_up_with_a_growing_file(self):
        events = record("meter", 1)
        at = hits(events)[0]
        text = as_replay(events)
        cut = text.index('{"type": "turn", "turn": 3') + 9
        path = self.write("a.jsonl", text[:cut])
        window = self.open("--follow", path, "--speed", 16)
        window.wait_for_title("turn 2 ", without=["cut short"])
        with path.open("a") as log:
            print(text[cut:], end="", file=log, flush=True)
            window.wait_for_title("ended", "verified")
            print(as_replay(forged(events, at)), end="", file=log, flush=True)
            window.wait_for_title("battle 2 of 2", f"wrong at line {len(events) + at + 1} ", "paused")
        self.quit(window)

    def test_a_pipe_goes_on_to_its_wrong_second_battle(self):
        events = record("meter", 1)
        at = hits(events)[0]
        window = self.open("-", "--speed", 16, stdin=subprocess.PIPE)
        window.process.stdin.write(as_replay(events + forged(events, at)))
        window.process.stdin.flush()
        window.wait_for_title("battle 2 of 2, 1 wrong", f"wrong at line {len(events) + at + 1} ", "paused")
        window.press("less")
        window.wait_for_title("battle 1 of 2, 1 wrong")
        window.press("q")
        self.assertIn(f"<stdin>:{len(events) + at + 1}: wrong", window.finish()[2])

    def test_the_users_engine_checks_what_is_watched_and_exported(self):
        example = [sys.executable, str(ROOT / "docs" / "examples" / "engine.py")]
        text = subprocess.check_output([*example, "3"], text=True)
        window = self.open(self.write("a.jsonl", text), "--engine", shlex.join(example))
        window.wait_for_title("verified")
        self.quit(window)
        path = self.write("b.jsonl", re.sub('"Strike"', '"Smite"', text, count=1))
        picture = ["-o", self.folder / "b.png", "--size", "320x180"]
        self.assertIn("action.name", self.expect(0, "export", path, "--engine", shlex.join(example), *picture).stderr)
        self.assertIn("the engine", self.expect(2, "export", path, "--engine", "exit 1", *picture).stderr)


if __name__ == "__main__":
    main()
