"""What an exported battle sounds like, as ffmpeg measures it."""
import array
import json
import math
import re
import shutil
import subprocess
import unittest

from support.program import RULE_SETS, Case, demo, main

RATE = 48000


def ffmpeg(*arguments):
    return subprocess.run(["ffmpeg", "-nostdin", "-y", *map(str, arguments)], capture_output=True, check=True)


def channels_of(video):
    samples = array.array("f", ffmpeg("-i", video, "-f", "f32le", "-").stdout)
    return samples[::2], samples[1::2]


def levels(samples, window=RATE // 20):
    """The level in dB of each twentieth of a second."""
    parts = (samples[at : at + window : 7] for at in range(0, len(samples) - window, window))
    return [10 * math.log10(sum(x * x for x in part) / len(part) + 1e-12) for part in parts]


def strength(samples, pitch):
    """The largest amplitude at that pitch in any tenth of a second."""
    turns = [complex(math.cos(a), math.sin(a)) for a in (2 * math.pi * pitch * i / RATE for i in range(RATE // 10))]
    return max(
        2 * abs(sum(x * turn for x, turn in zip(samples[at : at + len(turns)], turns))) / len(turns)
        for at in range(0, len(samples), len(turns))
    )


@unittest.skipUnless(shutil.which("ffmpeg"), "ffmpeg is not installed")
class Soundtrack(Case):
    def export(self, path, *options):
        video = self.folder / "out.mp4"
        self.expect(0, "export", path, "-o", video, "--size", "320x180", "--fps", 1, *options)
        return video

    def log(self, amount, target="b", **fields):
        actor = "a" if target == "b" else "b"
        events = [
            {"type": "spawn", "id": unit, "side": side, "hp": 400, "max_hp": 400} for side, unit in enumerate("ab")
        ]
        events += [{"type": "turn", "turn": 1, "actor": actor}]
        events += [] if fields else [{"type": "action", "actor": actor, "name": "Clout", "targets": [target]}]
        events += [
            {
                "type": "damage",
                "target": target,
                "amount": amount,
                "applied": amount,
                "hp": 400 - amount,
                **(fields or {"actor": actor}),
            }
        ]
        return self.write("log.jsonl", "".join(json.dumps(e) + "\n" for e in [{"type": "start"}, *events]))

    def test_a_demo_is_stereo_and_level_and_seldom_silent(self):
        for name in RULE_SETS:
            with self.subTest(name):
                video = self.export(demo(name))
                report = ffmpeg(
                    "-i", video, "-af", "ebur128=peak=true:framelog=verbose", "-f", "null", "-"
                ).stderr.decode()
                loudness, peak = (
                    float(re.search(rf"\b{key}: +(\S+)", report.split("Summary")[-1])[1]) for key in ("I", "Peak")
                )
                left, right = channels_of(video)
                silent = [level < -50 for level in levels(left)]
                print(f"{name}: {loudness} LUFS, peak {peak} dB, silent for {sum(silent) / len(silent):.1%}")
                self.assertIn("stereo", report)
                self.assertNotEqual(left, right)
                self.assertAlmostEqual(loudness, -18, delta=2)
                self.assertLess(peak, -1)
                self.assertLess(sum(silent), len(silent) / 10)

    def test_a_big_hit_is_louder_than_a_tick_and_comes_from_its_side(self):
        left, right = (max(levels(channel)) for channel in channels_of(self.export(self.log(180))))
        tick = max(levels(channels_of(self.export(self.log(15, cause="Burn")))[1]))
        print(f"a hit of 180: {right:.1f} dB; a tick of 15: {tick:.1f} dB")
        self.assertGreater(right, tick + 8)
        self.assertGreater(right, left + 2)
        left, right = (max(levels(channel)) for channel in channels_of(self.export(self.log(180, "a"))))
        self.assertGreater(left, right + 2)

    def test_a_themes_music_and_sounds_are_played_in_any_format(self):
        log = self.log(20)
        plain = channels_of(self.export(log))[1]
        self.assertLess(max(strength(plain, 3000), strength(plain, 5000)), 0.01)
        for ending, rate in (("wav", 22050), ("ogg", 44100), ("mp3", 32000), ("flac", 96000)):
            with self.subTest(ending):
                ffmpeg("-f", "lavfi", "-i", f"sine=3000:d=0.5:r={rate}", "-ac", 2, self.folder / f"music.{ending}")
                ffmpeg("-f", "lavfi", "-i", f"sine=5000:d=0.3:r={rate}", self.folder / f"clout.{ending}")
                theme = self.write(
                    "theme.json", {"music": f"music.{ending}", "skills": {"Clout": {"sound": f"clout.{ending}"}}}
                )
                heard = channels_of(self.export(log, "--theme", theme))[1]
                self.assertGreater(min(strength(heard, 3000), strength(heard, 5000)), 0.04)

    def test_a_sound_that_cannot_be_played_is_named(self):
        self.write("music.ogg", "OggS and no more")
        theme = self.write("theme.json", {"music": "music.ogg"})
        result = self.expect(0, "export", self.log(20), "--theme", theme, "-o", self.folder / "out.png")
        self.assertRegex(result.stderr, r"music\.ogg.*not WAV, Ogg, MP3 or FLAC")


if __name__ == "__main__":
    main()
