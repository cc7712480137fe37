"""Drives the viewer in a real window."""
import json
import os
import signal
import subprocess

from support.program import Case, demo, main, parse_lines, ringside
from support.window import WindowCase, wait_for

TIMELINE_Y = 666
ABOVE_THE_TRANSPORT = (0, 0, 1280, 600)  # below it the odds may still be arriving


def replay_of(name):
    return ringside("run", "--events", demo(name)).stdout


class Keys(WindowCase):
    def test_pause_speed_step_back_replay_and_quit(self):
        window = self.open(demo("meter"), "--stats", "--mute")
        window.wait_for_title("Ringside", "1x", without=["paused"])
        window.press("plus", "equal")
        window.wait_for_title(" 4x")
        wait_for("turn 3", lambda: window.turn() >= 3)
        window.press("space")
        window.wait_for_title("paused")
        turn = window.turn()
        window.press("Left")
        window.wait_for_title(f"turn {turn - 1} ", "paused")
        window.press("Right", "Right")
        window.wait_for_title(f"turn {turn + 1} ")
        window.press(*["minus"] * 6)
        window.wait_for_title(" 0.25x")
        window.press("r")
        window.wait_for_title("turn 0 ", without=["paused"])
        window.press("1")
        window.wait_for_title(" 1x")
        stats = json.loads(self.quit(window))
        self.assertGreater(stats["frames"], 0)
        self.assertGreaterEqual(stats["p99_ms"], stats["p50_ms"])

    def test_ends_events_highlights_and_the_next_seed(self):
        events = parse_lines(replay_of("meter"))
        window = self.open(demo("meter"), "--turn", 4, "--paused")
        window.wait_for_title("turn 4 ", "paused")
        window.press("period")
        window.wait_for_title("turn 5 ")
        window.press("comma")
        window.wait_for_title("turn 4 ")
        window.press("End")
        window.wait_for_title(f"turn {events[-1]['turns']} ", "ended")
        window.press("Home")
        window.wait_for_title("turn 0 ", "paused")
        window.press("bracketright")
        window.wait_for_title("paused", without=["turn 0 "])
        window.press("n")
        window.wait_for_title(f"seed {events[0]['seed'] + 1} ", without=["paused"])
        self.quit(window)

    def test_escape_closes_a_panel_before_the_window(self):
        window = self.open(demo("meter"), "--paused")
        window.press("question", "l", "Escape", "Escape", "plus")
        window.wait_for_title(" 2x")
        window.press("Escape")
        self.assertEqual(window.finish()[0], 0)

    def test_the_timeline_can_be_clicked_and_dragged(self):
        turns = parse_lines(replay_of("meter"))[-1]["turns"]
        window = self.open(demo("meter"))
        window.wait_for_title("turn")
        window.move(750, TIMELINE_Y)
        window.xdotool("mousedown", 1)
        window.wait_for_title("paused")
        self.assertTrue(turns / 4 < window.turn() < turns * 3 / 4, window.title())
        window.move(1279, 300)
        window.wait_for_title(f"turn {turns} ")
        window.xdotool("mouseup", 1)
        self.quit(window)

    def test_screenshots_and_replays_are_saved_under_new_names(self):
        self.write("ringside-1.png", "someone's file")
        window = self.open(demo("meter"), "--paused")
        window.press("s", "ctrl+s")
        wait_for(
            "both files", lambda: all((self.folder / name).exists() for name in ("ringside-2.png", "ringside-1.jsonl"))
        )
        self.quit(window)
        self.assertEqual((self.folder / "ringside-1.png").read_text(), "someone's file")
        self.assertTrue((self.folder / "ringside-2.png").read_bytes().startswith(b"\x89PNG"))
        self.assertEqual((self.folder / "ringside-1.jsonl").read_text(), replay_of("meter"))

    def test_keys_that_arrive_together_all_count(self):
        window = self.open(demo("meter"), "--paused")
        window.wait_for_title("paused")
        window.process.send_signal(signal.SIGSTOP)
        window.press("s", "End", "s", "q")
        window.process.send_signal(signal.SIGCONT)
        self.assertEqual(window.finish()[0], 0)
        pictures = {path.read_bytes() for path in self.folder.glob("ringside-*.png")}
        self.assertEqual(len(pictures), 2)

    def test_a_symbol_that_follows_a_shifted_one_counts_once(self):
        window = self.open(demo("meter"), "--paused")
        window.wait_for_title("paused")
        window.process.send_signal(signal.SIGSTOP)
        window.press("plus", "equal", "End")
        window.process.send_signal(signal.SIGCONT)
        self.assertIn(" 4x", window.wait_for_title("ended"))

    def test_playback_carries_on_after_a_stall(self):
        window = self.open(demo("meter"), "--speed", 4, "--mute")
        window.wait_for_title("turn")
        window.process.send_signal(signal.SIGSTOP)
        before = window.turn()
        unseen = {**self.environment, "SDL_VIDEODRIVER": "dummy"}  # the stall lasts while another plays ten turns
        self.expect(0, demo("meter"), "--turn", 14, "--speed", 4, "--size", "480x270", "--quit-at-end", env=unseen)
        window.press("space")
        window.process.send_signal(signal.SIGCONT)
        window.wait_for_title("paused")
        self.assertLessEqual(window.turn(), before + 1)

    def test_it_plays_quietly_to_the_end_with_no_audio_device(self):
        deaf = {**self.environment, "SDL_AUDIODRIVER": "alsa", "AUDIODEV": "absent"}
        result = self.expect(0, demo("meter"), "--turn", 22, "--speed", 4, "--quit-at-end", "--stats", env=deaf)
        self.assertEqual(result.stderr, "")
        self.assertGreater(json.loads(result.stdout)["frames"], 1)


class Replays(WindowCase):
    def test_a_true_replay_is_verified(self):
        self.open(self.write("true.jsonl", replay_of("party"))).wait_for_title("verified")

    def test_a_tampered_replay_stops_on_its_fault(self):
        events = parse_lines(replay_of("meter"))
        index = [i for i, event in enumerate(events) if event["type"] == "damage"][4]
        events[index]["amount"] += 45
        turn = [event["turn"] for event in events[:index] if event["type"] == "turn"][-1]
        window = self.open(self.write("wrong.jsonl", "\n".join(map(json.dumps, events))), "--speed", 16)
        window.wait_for_title(f"turn {turn} ", "paused", f"wrong at line {index + 1} ")
        window.press("space")
        window.wait_for_title("ended")

    def test_a_replay_cut_in_mid_line_plays_up_to_the_cut(self):
        text = replay_of("meter")
        cut = text[: text.index('"type":"turn","turn":4') + 5]
        self.open(self.write("cut.jsonl", cut), "--speed", 16).wait_for_title("turn 3 ", "cut short")

    def test_a_battle_is_picked_by_number_or_by_line(self):
        first = replay_of("meter")
        path = self.write("two.jsonl", first + replay_of("stage"))
        title = json.loads(demo("stage").read_text())["title"]
        for arguments in (["--battle", 2], ["--line", first.count("\n") + 9]):
            window = self.open(path, *arguments)
            window.wait_for_title(title)
            self.quit(window)

    def test_a_cut_or_a_fault_in_a_pipe_is_told_on_exit(self):
        lines = replay_of("meter").splitlines(keepends=True)
        for text, words in (("".join(lines[:9]), "cut short"), ("".join(lines[:6] + lines[7:]), ":7: wrong")):
            result = self.expect(0, "-", "--speed", 16, "--quit-at-end", input=text, env=self.environment)
            self.assertIn(words, result.stderr)

    def test_keys_work_while_a_slow_pipe_is_quiet(self):
        text = replay_of("meter")
        middle = text.index('"type":"turn","turn":4') + 5
        window = self.open("-", stdin=subprocess.PIPE)
        window.press(*["plus"] * 4)
        window.wait_for_title("turn 0 ", "16x")
        window.process.stdin.write(text[:middle])
        window.process.stdin.flush()
        window.wait_for_title("turn 3 ")
        window.press("Left")
        window.wait_for_title("turn 2 ", "paused")
        window.process.stdin.write(text[middle:])
        window.process.stdin.flush()
        window.press("space")
        window.wait_for_title("ended", "verified")
        self.quit(window)


class Reloading(WindowCase):
    def test_a_save_keeps_the_turn_and_seed_and_a_broken_one_the_battle(self):
        scenario = json.loads(demo("meter").read_text())
        path = self.write("duel.json", {**scenario, "title": "First"})
        window = self.open(path, "--turn", 5, "--paused")
        window.wait_for_title("turn 5 ", "First")
        scene = window.picture().crop(ABOVE_THE_TRANSPORT)
        self.write("duel.json", "{broken")
        wait_for("the notice of the broken file", lambda: window.picture().crop(ABOVE_THE_TRANSPORT) != scene)
        window.press("Right")
        window.wait_for_title("turn 6 ", "First")
        self.write("new.json", {**scenario, "title": "Second", "seed": 99}).rename(path)
        window.wait_for_title("turn 6 ", "paused", f"seed {scenario['seed']} ", "Second")
        self.quit(window)


class Refusals(Case):
    def without_display(self, status, *arguments):
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
        environment = {key: value for key, value in os.environ.items() if key not in hidden}
        return self.expect(status, *arguments, env=environment).stderr

    def test_no_display_suggests_run_and_export(self):
        message = self.without_display(3, "watch", demo("meter"))
        self.assertRegex(message, "^ringside: .*ringside run")
        self.assertIn("ringside export", message)

    def test_bad_input_is_refused_before_a_window_is_needed(self):
        replay = self.write("replay.jsonl", replay_of("meter"))
        self.assertIn("past the end", self.without_display(2, demo("meter"), "--turn", 999))
        self.assertIn("no battle 2", self.without_display(2, replay, "--battle", 2))
        self.assertIn("line 9999", self.without_display(2, replay, "--line", 9999))
        self.assertIn("empty", self.without_display(2, self.write("empty.json", "")))


if __name__ == "__main__":
    main()
