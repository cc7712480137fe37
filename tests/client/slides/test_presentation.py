"""A presentation's file as `check` and `export` take it, and the charts of `sim`."""
import json
import shutil
import subprocess
import unittest

from support.program import ROOT, Case, demo, main
from tools.test_schemas import jsonschema, validator

SAMPLE = ROOT / "tests" / "fixtures" / "format-1" / "presentation"
TOUR = ROOT / "assets" / "tour" / "tour.json"
SMALL = ("--size", "160x90")
needs_ffmpeg = unittest.skipUnless(shutil.which("ffmpeg") and shutil.which("ffprobe"), "ffmpeg is not installed")

# Each is the second slide: the slide, the place that is named, and words of the cause.
MISSHAPEN = (
    (3, "slides[1]", "expected an object"),
    ({}, "slides[1]", "needs one of"),
    ({"batle": "boss.json"}, "slides[1].batle", "battle"),
    ({"battle": "boss.json", "image": "roadmap.png"}, "slides[1].image", "one thing"),
    ({"battle": 7}, "slides[1].battle", "text"),
    ({"battle": ""}, "slides[1].battle", "name"),
    ({"battle": "boss.json", "to": "six"}, "slides[1].to", "whole number"),
    ({"battle": "boss.json", "speed": 0}, "slides[1].speed", "0.25"),
    ({"battle": "boss.json", "highlights": 1}, "slides[1].highlights", "3"),
    ({"battle": "boss.json", "highlights": 9, "to": 2}, "slides[1].to", "highlights"),
    ({"battle": "boss.json", "notes": [{"text": "x"}]}, "slides[1].notes[0]", "turn"),
    ({"battle": "boss.json", "notes": [{"turn": 1}]}, "slides[1].notes[0]", "text"),
    ({"battle": "boss.json", "notes": [{"turn": 1, "text": "x"}] * 101}, "slides[1].notes", "100"),
    ({"diff": ["boss.json"]}, "slides[1].diff", "2 files"),
    ({"sim": ["boss.json"] * 9}, "slides[1].sim", "8"),
    ({"sim": "boss.json", "sweep": "atk"}, "slides[1].sweep", "PATH=FROM:TO:STEP"),
    ({"title": "x" * 2001}, "slides[1].title", "2000"),
)
# These have the shape that the schema asks for.
UNTRUE = (
    ({"battle": "boss.json", "from": 3, "to": 600}, "slides[1].to", "has 35 turns"),
    ({"battle": "boss.json", "from": 600}, "slides[1].from", "past the end"),
    ({"battle": "boss.json", "from": 6, "to": 3}, "slides[1].to", "before"),
    ({"battle": "boss.json", "to": 3, "notes": [{"turn": 4, "text": "x"}]}, "slides[1].notes[0].turn", "not among"),
    ({"battle": "boss.json", "notes": [{"turn": 99, "text": "x"}]}, "slides[1].notes[0].turn", "past the end"),
    ({"battle": "gone.json"}, "slides[1].battle", "gone.json"),
    ({"battle": "talk.json"}, "slides[1].battle", "talk.json"),
    ({"diff": ["boss.json", "gone.json"]}, "slides[1].diff[1]", "gone.json"),
    ({"sim": "boss.json", "sweep": "fighters[9].stats.atk=1:2:1"}, "slides[1].sweep", "fighters[9]"),
    ({"sim": "boss.json", "sweep": "seed=1:201:1"}, "slides[1].sweep", "200"),
    ({"sim": "boss.json", "sweep": "seed=1:2:1", "battles": 9000000}, "slides[1].battles", "limit"),
    ({"image": "gone.png"}, "slides[1].image", "gone.png"),
    ({"image": "theme.json"}, "slides[1].image", "theme.json"),
)


def probe(path):
    command = ["ffprobe", "-v", "error", "-show_streams", "-of", "json", f"file:{path}"]
    return {stream["codec_type"]: stream for stream in json.loads(subprocess.check_output(command))["streams"]}


class WithSample(Case):
    def setUp(self):
        super().setUp()
        shutil.copytree(SAMPLE, self.folder, dirs_exist_ok=True)
        self.talk = self.folder / "talk.json"

    def slides(self, *slides, **more):
        return self.write("mine.json", {"slides": slides, **more})

    def picture(self, *arguments):
        self.expect(0, *arguments, "-o", self.folder / "out.png", *SMALL, cwd=self.folder)
        return (self.folder / "out.png").read_bytes()


class Checking(WithSample):
    def test_the_stored_sample_and_the_tour_pass_without_a_word(self):
        for path, count in ((self.talk, 7), (TOUR, 12)):
            result = self.expect(0, "check", path)
            self.assertEqual((result.stdout, result.stderr), (f"{path}: a valid presentation of {count} slides\n", ""))

    def test_a_bad_slide_is_named_by_its_path(self):
        for slide, place, cause in MISSHAPEN + UNTRUE:
            with self.subTest(str(slide)[:80]):
                message = self.expect(2, "check", self.slides({"title": "Fine"}, slide)).stderr
                self.assertRegex(message, r"mine\.json:1:\d+: ")
                self.assertIn(cause, message.partition(f": {place}: ")[2], message)

    def test_so_it_is_before_any_window_or_file(self):
        path = self.slides({"title": "Fine"}, UNTRUE[0][0])
        for command in ((), ("--present",), ("export", "-o", self.folder / "a.mp4")):
            self.assertIn("slides[1].to", self.expect(2, *command, path, env={"DISPLAY": ""}).stderr)

    def test_faults_of_the_whole(self):
        one = [{"title": "One"}]
        for talk, place in (({"slides": []}, "slides"), ({"slides": one * 201}, "slides"),
                            ({"slides": one, "theme": "gone.json"}, "theme"), ({"slides": one, "loop": 1}, "loop")):
            self.assertIn(f": {place}: ", self.expect(2, "check", self.write("mine.json", talk)).stderr)

    def test_what_would_go_unnoticed_is_a_warning(self):
        self.write("log.jsonl", self.expect(0, "run", "--events", self.folder / "boss.json").stdout)
        talk = self.slides({"battle": "boss.json", "form": 3}, {"battle": "log.jsonl", "seed": 1},
                           {"sim": str(demo("party"))}, seed=4)
        messages = self.expect(0, "check", talk).stderr
        for place in ("slides[0].form", "slides[1].seed", "slides[2].sim", " seed"):
            self.assertIn(f"{place}: ", messages)

    def test_it_is_read_as_people_save_it(self):
        text = "// my talk\r\n" + self.talk.read_text().replace('"slides"', '"Slides"').replace("}]}", "},]}")
        for encoding in ("utf-8-sig", "utf-16"):
            self.assertIn("7 slides", self.expect(0, "check", self.write("mine.json", text.encode(encoding))).stdout)

    @unittest.skipUnless(jsonschema, "jsonschema is not installed")
    def test_the_schema_agrees(self):
        schema = validator("presentation")
        for path in (self.talk, TOUR):
            schema.validate(json.loads(path.read_text(encoding="utf-8")))
        for slides, valid in ((MISSHAPEN, False), (UNTRUE, True)):
            for slide, _, _ in slides:
                self.assertEqual(schema.is_valid({"slides": [slide]}), valid, slide)


class Exporting(WithSample):
    def test_each_slide_has_its_own_picture_and_takes_the_theme(self):
        self.assertEqual(len({self.picture("export", self.talk, "--slide", number) for number in range(1, 8)}), 7)
        plain = self.write("plain.json", {"colours": {"accent": "#ff00ff"}})
        self.assertNotEqual(self.picture("export", self.talk), self.picture("export", self.talk, "--theme", plain))

    def test_options_that_do_not_apply_are_refused(self):
        for source, options, words in ((self.talk, ("--slide", 8), "7 slides"), (self.talk, ("--seed", 1), "--seed"),
                                       (self.talk, ("--time", 999), "past the end"),
                                       (demo("meter"), ("--slide", 1), "presentation"),
                                       (demo("meter"), ("--highlights", 9), "for a video")):
            self.assertIn(words, self.expect(2, "export", source, "-o", self.folder / "a.png", *options).stderr)

    @needs_ffmpeg
    def test_it_is_one_video_with_sound(self):
        talk = self.slides({"title": "$(touch x) '%{pts}'", "seconds": 2}, {"battle": "boss.json", "highlights": 4},
                           {"image": "roadmap.png", "seconds": 1})
        video = self.folder / "talk.mp4"
        self.expect(0, "export", talk, "-o", video, "--fps", 4, *SMALL)
        for stream in (probe(video)["video"], probe(video)["audio"]):
            self.assertAlmostEqual(float(stream["duration"]), 7.25, delta=0.1)
        raw = ["ffmpeg", "-v", "error", "-i", video, "-vf", "crop=2:2:8:8", "-pix_fmt", "rgb24", "-f", "rawvideo", "-"]
        for seen, wanted in zip(subprocess.check_output(raw)[-3:], (0x20, 0xc0, 0x60)):
            self.assertAlmostEqual(seen, wanted, delta=12)

    @needs_ffmpeg
    def test_highlights_last_as_long_as_asked(self):
        video = self.folder / "reel.mp4"
        self.expect(0, "export", demo("party"), "--highlights", 15, "-o", video, "--fps", 1, "--mute", *SMALL)
        self.assertAlmostEqual(float(probe(video)["video"]["duration"]), 15, delta=0.1)
        self.assertIn("chooses the turns", self.expect(2, "export", demo("party"), "--highlights", 9, "--to", 2,
                                                       "-o", video).stderr)


class Charts(WithSample):
    def test_sim_draws_what_a_slide_does(self):
        sweep = "fighters[3].stats.atk=24:34:5"
        both = ["boss.json", "boss-hard.json"]
        for slide, words in (({"sim": both[0]}, both[:1]), ({"sim": both}, both),
                             ({"sim": both, "sweep": sweep}, (*both, "--sweep", sweep))):
            talk = self.slides({**slide, "battles": 50, "caption": "Odds"}, theme="theme.json")
            self.assertEqual(self.picture("sim", *words, "-n", 50, "--caption", "Odds", "--theme", "theme.json"),
                             self.picture("export", talk))

    def test_merged_results_draw_the_same(self):
        shards = [self.write(f"{seed}.json", self.expect(0, "sim", self.folder / "boss.json", "--seed", seed, "-n", 25,
                                                         "--json").stdout) for seed in (5, 30)]
        self.assertEqual(self.picture("sim", "--merge", *shards), self.picture("sim", "boss.json", "-n", 50))

    def test_a_bad_chart_is_refused_before_any_battle(self):
        for options, words in ((("-o", "a.svg"), ".png"), (("--size", "640x360"), "-o"),
                               (("-o", "a.png", *["boss.json"] * 8), "room for 8")):
            result = self.expect(2, "sim", "boss.json", *options, cwd=self.folder)
            self.assertEqual(result.stdout, "")
            self.assertIn(words, result.stderr)

    def test_diff_of_scenarios_gives_the_rates_that_sim_does(self):
        both = [self.folder / "boss.json", self.folder / "boss-hard.json"]
        text = self.expect(1, "diff", *both, "-o", self.folder / "a.png", *SMALL).stdout
        for letter, line in zip("AB", self.expect(0, "sim", *both, "--json").stdout.splitlines(), strict=True):
            self.assertIn(f"{letter}: {json.loads(line)['wins'][0] / 100:.2f}%", text)


if __name__ == "__main__":
    main()
