"""`export` as a user runs it, with the real ffmpeg: what is in the files, and what is refused."""
import array
import json
import os
import pty
import resource
import shutil
import struct
import subprocess
import unittest

from support.program import PROGRAM, Case, demo, main, parse_lines

SMALL = ("--size", "160x90")
CLIP = (*SMALL, "--from", 1, "--to", 1, "--fps", 10)
SCENE_ROWS = slice(48, 632)  # between the badge and the transport
needs_ffmpeg = unittest.skipUnless(shutil.which("ffmpeg") and shutil.which("ffprobe"), "ffmpeg is not installed")


def probe(path):
    """The file's streams, by kind."""
    command = ["ffprobe", "-v", "error", "-count_packets", "-show_streams", "-of", "json", f"file:{path}"]
    return {stream["codec_type"]: stream for stream in json.loads(subprocess.check_output(command))["streams"]}


def decode(path, *options):
    return subprocess.check_output(["ffmpeg", "-v", "error", "-i", f"file:{path}", *options, "-"])


def pixels(path):
    return decode(path, "-vf", "scale=flags=accurate_rnd+full_chroma_int", "-pix_fmt", "rgb24", "-f", "rawvideo")


def distance(a, b):
    return sum(abs(x - y) for x, y in zip(a, b)) / len(a)


class Export(Case):
    def export(self, name, *options, source=demo("meter")):
        self.expect(0, "export", source, "-o", self.folder / name, *options)
        return self.folder / name

    def replay(self):
        return parse_lines(self.expect(0, "run", demo("meter"), "--events").stdout)

    def write_replay(self, events):
        return self.write("replay.jsonl", "".join(json.dumps(event) + "\n" for event in events))


class Pictures(Export):
    def test_a_picture_is_the_same_every_time(self):
        first, second = (self.export(name, "--turn", 2).read_bytes() for name in ("a.png", "b.PNG"))
        self.assertEqual(first, second)
        self.assertEqual(struct.unpack(">II", first[16:24]), (1280, 720))

    @needs_ffmpeg
    def test_a_replay_looks_like_its_scenario(self):
        rows = slice(SCENE_ROWS.start * 1280 * 3, SCENE_ROWS.stop * 1280 * 3)
        played = pixels(self.export("a.png", "--turn", 2))[rows]
        replayed = pixels(self.export("b.png", "--turn", 2, source=self.write_replay(self.replay())))[rows]
        self.assertTrue(played == replayed)

    def test_what_makes_no_sense_is_refused(self):
        for name, options, words in [
            ("a.avi", [], ".png, .mp4, .webm, .gif or .html"),
            ("mp4", [], ".png, .mp4, .webm, .gif or .html"),
            ("a.png", ["--from", 1], "--from is for a video"),
            ("a.png", ["--to", 1], "--to is for a video"),
            ("a.png", ["--fps", 10], "--fps is for a video"),
            ("a.mp4", ["--from", 3, "--to", 2], "--from 3 is after --to 2"),
            ("a.mp4", ["--from", 9999], "--from 9999 is past the end"),
            ("a.mp4", ["--to", 9999], "--to 9999 is past the end"),
            ("a.mp4", ["--from", 1, "--turn", 2], "give one of"),
            ("a.mp4", ["--turn", 3, "--to", 1], "--to 1 is before"),
            ("a.mp4", ["--fps", 0], "--fps"),
            ("a.gif", ["--fps", 60], "at most 50"),
            ("a.mp4", ["--size", "big"], "--size"),
        ]:
            with self.subTest(name=name, options=options):
                result = self.expect(2, "export", demo("meter"), "-o", self.folder / name, *options)
                self.assertIn(words, result.stderr)
                self.assertEqual(os.listdir(self.folder), [])


@needs_ffmpeg
class Videos(Export):
    def frames(self, *options, **source):
        path = self.export("a.mp4", "--size", "64x64", "--fps", 10, "--mute", *options, **source)
        return int(probe(path)["video"]["nb_read_packets"])

    def test_mp4_plays_anywhere(self):
        path = self.export("a.MP4", *CLIP)
        video, audio = probe(path).values()
        wanted = {"codec_name": "h264", "pix_fmt": "yuv420p", "width": 160, "height": 90, "color_space": "bt709",
                  "color_primaries": "bt709", "color_transfer": "bt709",
                  "color_range": "tv", "avg_frame_rate": "10/1"}
        self.assertEqual({key: video[key] for key in wanted}, wanted)
        self.assertEqual(audio["codec_name"], "aac")
        self.assertAlmostEqual(float(audio["duration"]), float(video["duration"]), delta=0.05)
        self.assertLess(path.read_bytes().index(b"moov"), path.read_bytes().index(b"mdat"))
        self.assertGreater(max(array.array("h", decode(path, "-f", "s16le"))), 500)

    def test_each_format_ends_on_the_picture_of_its_last_turn(self):
        scenes = [pixels(self.export("a.png", *SMALL, "--turn", turn))[:160 * 3 * 78] for turn in range(3)]
        for name, codecs in [("a.mp4", ["h264", "aac"]), ("a.WebM", ["vp9", "opus"]), ("a.gif", ["gif"])]:
            with self.subTest(name):
                path = self.export(name, *CLIP)
                self.assertEqual([stream["codec_name"] for stream in probe(path).values()], codecs)
                last = pixels(path)[-160 * 90 * 3:]
                before, right, after = (distance(scene, last) for scene in scenes)
                self.assertLess(right, min(before, after, 12))

    def test_mute_leaves_the_sound_out(self):
        self.assertEqual(list(probe(self.export("a.mp4", *CLIP, "--mute"))), ["video"])

    def test_ranges_and_speed_set_the_length(self):
        hold = 5
        both = self.frames("--from", 1, "--to", 2) - hold
        first, second = (self.frames("--from", turn, "--to", turn) - hold for turn in (1, 2))
        self.assertAlmostEqual(first + second, both, delta=1)
        self.assertAlmostEqual(self.frames("--from", 1, "--to", 2, "--speed", 2) - hold, both / 2, delta=1)
        self.assertEqual(self.frames("--turn", 1, "--to", 2) - hold, second)

    def test_the_result_is_held(self):
        self.assertEqual(self.frames("--turn", self.replay()[-1]["turns"]), 20)

    def test_a_wrong_replay_ends_on_its_fault(self):
        events = self.replay()
        line = next(number for number, event in enumerate(events, 1) if event["type"] == "damage")
        events[line - 1]["amount"] += 1
        self.assertEqual(self.frames("--line", line, source=self.write_replay(events)), 40)

    def test_a_diff_ends_where_the_battles_part(self):
        events = self.replay()
        next(event for event in events if event["type"] == "damage")["amount"] += 1
        words = ["diff", demo("meter"), self.write_replay(events), *SMALL, "--fps", 10, "--speed", 16, "-o"]
        self.expect(1, *words, self.folder / "a.mp4")
        self.assertIn(int(probe(self.folder / "a.mp4")["video"]["nb_read_packets"]), range(41, 50))

    def test_an_odd_size_is_rounded_aloud(self):
        result = self.expect(0, "export", demo("meter"), "-o", self.folder / "a.mp4", "--to", 0, "--size", "161x91")
        self.assertIn("162x92", result.stderr)
        video = probe(self.folder / "a.mp4")["video"]
        self.assertEqual((video["width"], video["height"]), (162, 92))

    def test_names_stay_names(self):
        for name in ["-y.mp4", "pipe:1.mp4", "it's \"a\"\n%d $(b).gif", "-a:b %d\n'/c.mp4"]:
            with self.subTest(name):
                path = self.folder / name
                path.parent.mkdir(exist_ok=True)
                self.expect(0, "export", demo("meter"), "-o", name, *CLIP, "--speed", 8, cwd=self.folder)
                self.assertEqual(probe(path.rename(self.folder / "plain"))["video"]["width"], 160)
        self.assertEqual([path.name for path in self.folder.rglob("*") if path.is_file()], ["plain"])

    def test_a_full_disk_keeps_the_old_file(self):
        for name in ("a.png", "a.mp4", "a.webm", "a.gif"):
            options = SMALL if name == "a.png" else (*CLIP, "--speed", 8)
            path = self.export(name, *options)
            old = path.read_bytes()
            for room in (100, len(old) - 1):
                with self.subTest(name=name, room=room):
                    def limit(room=room):
                        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
                    result = self.expect(3, "export", demo("meter"), "-o", path, *options, preexec_fn=limit)
                    self.assertIn("File too large", result.stderr)
                    self.assertEqual((os.listdir(self.folder), path.read_bytes()), ([name], old))
            path.unlink()

    def test_only_a_terminal_gets_a_progress_bar(self):
        slow = self.write("ffmpeg", f'#!/bin/sh\nsleep 0.5\nexec "{shutil.which("ffmpeg")}" "$@"\n')
        slow.chmod(0o755)
        environment = {**os.environ, "PATH": f"{self.folder}:{os.environ['PATH']}"}
        words = ["export", demo("meter"), "-o", self.folder / "a.mp4", *CLIP]
        self.assertEqual(self.expect(0, *words, env=environment).stderr, "")
        screen, terminal = pty.openpty()
        with subprocess.Popen([PROGRAM, *map(str, words)], stderr=terminal, env=environment) as process:
            os.close(terminal)
            self.assertRegex(os.read(screen, 4096).decode(), r"\[[#-]+\] +\d+% frame \d+ of \d+")
        os.close(screen)
        self.assertEqual(process.returncode, 0)


if __name__ == "__main__":
    main()
