"""Whatever goes wrong with ffmpeg, or whoever stops us, the old file stays whole and nothing is left beside it."""
import os
import resource
import signal
import subprocess
import sys
from pathlib import Path

from support.program import PROGRAM, Case, demo, main, ringside

CLIP = ("--size", "160x90", "--to", "1", "--mute")
WRITE_SOME = "open(sys.argv[-1].removeprefix('file:'), 'w').write('new')"
READ_ALL = "sys.stdin.buffer.read()"


class Failures(Case):
    def setUp(self):
        super().setUp()
        (self.folder / "out").mkdir()
        self.old = self.write("out/a.mp4", "old")
        self.words = ["export", str(demo("meter")), "-o", str(self.old), *CLIP]
        self.environment = {**os.environ, "PATH": str(self.folder)}

    def fake_ffmpeg(self, *lines, encoders=("libx264", "aac")):
        listing = "Encoders:\n ------\n" + "".join(f" V..... {name:20} unlike libx264 \n" for name in encoders)
        asked = f"if '-encoders' in sys.argv: sys.exit(print({listing!r}))"
        self.write("ffmpeg", "\n".join([f"#!{sys.executable}", "import os, sys, time", asked, *lines])).chmod(0o755)

    def assert_untouched(self):
        self.assertEqual((os.listdir(self.old.parent), self.old.read_text()), (["a.mp4"], "old"))

    def fails_with(self, words):
        message = self.expect(3, *self.words, env=self.environment).stderr
        self.assertIn(words, message)
        self.assert_untouched()
        return message

    def test_success_replaces_the_file(self):
        self.fake_ffmpeg("sys.stderr.write('chatter\\n' * 100000)", READ_ALL, WRITE_SOME)
        self.expect(0, *self.words, env=self.environment)
        self.assertEqual((os.listdir(self.old.parent), self.old.read_text()), (["a.mp4"], "new"))

    def test_an_encoder_that_it_has_is_chosen(self):
        record = "open(sys.argv[-1].removeprefix('file:'), 'w').write(' '.join(sys.argv))"
        drain = "[threading.Thread(target=open(n, 'rb').read).start() for n in (0, 3)]"
        for name, encoders, wanted, warned in (
            ("a.mp4", ("mpeg4", "libopenh264", "aac"), "-c:a aac .*-c:v libopenh264 -b:v ", False),
            ("a.mp4", ("mpeg4", "libx264rgb", "aac"), "-c:v mpeg4 ", True),
            ("a.webm", ("libvpx-vp9", "opus", "libvorbis"), "-c:a libvorbis .*-c:v libvpx-vp9 ", False),
        ):
            self.fake_ffmpeg("import threading", drain, record, encoders=encoders)
            result = self.expect(
                0, "export", demo("meter"), "-o", self.folder / name, *CLIP[:-1], "--fps", 2, env=self.environment
            )
            self.assertRegex((self.folder / name).read_text(), wanted + ".*setparams=.*color_trc=bt709")
            self.assertEqual("browsers" in result.stderr, warned)

    def test_with_no_fit_encoder_those_that_would_do_are_named(self):
        self.fake_ffmpeg(WRITE_SOME, encoders=("gif", "aac"))
        self.fails_with("libx264, libopenh264 or mpeg4")

    def test_a_picture_that_runs_out_of_memory_leaves_the_old_one(self):
        old = self.write("old.png", "old")
        if b"__asan_init" in Path(PROGRAM).read_bytes():
            self.skipTest("a sanitizer cannot start with so little memory")
        for megabytes in (120, 240, 400):
            limit = (megabytes * 10**6,) * 2
            result = ringside(
                "export",
                demo("meter"),
                "-o",
                old,
                "--size",
                "7680x4320",
                "--turn",
                0,
                "--clean",
                preexec_fn=lambda limit=limit: resource.setrlimit(resource.RLIMIT_DATA, limit),
            )
            if result.returncode == 0:
                self.assertIn(b"IEND", old.read_bytes()[-8:])
                break
            self.assertEqual((result.returncode, old.read_bytes()), (3, b"old"), result.stderr)
            self.assertIn("memory", result.stderr)

    def test_no_ffmpeg(self):
        self.fails_with("needs the ffmpeg program")

    def test_ffmpeg_that_cannot_be_run(self):
        self.write("ffmpeg", "")
        self.fails_with("cannot start ffmpeg")

    def test_its_last_words_are_quoted_safely(self):
        self.fake_ffmpeg(
            WRITE_SOME, r"os.write(2, b'chatter\n' * 100000 + b'no \x1b[31mroom %s\xff\0left\n')", "sys.exit(7)"
        )
        message = self.fails_with("failed with status 7")
        self.assertRegex(message, r"\Aringside: [ -~]*room %s[ -~]*left\n\Z")

    def test_it_is_killed_half_way(self):
        self.fake_ffmpeg(WRITE_SOME, "sys.stdin.buffer.read(100000)", "os.kill(os.getpid(), 9)")
        self.fails_with("ffmpeg died")

    def test_it_fails_after_the_last_frame(self):
        self.fake_ffmpeg(WRITE_SOME, READ_ALL, "sys.exit(1)")
        self.fails_with("failed with status 1")

    def test_it_leaves_early_and_says_all_is_well(self):
        self.fake_ffmpeg(WRITE_SOME, "os.close(0)")
        self.fails_with("stopped before the end")

    def test_it_writes_nothing(self):
        self.fake_ffmpeg(READ_ALL)
        self.fails_with("wrote nothing")

    def test_it_gives_no_palette(self):
        self.fake_ffmpeg(READ_ALL)
        self.words[3] = str(self.old.with_suffix(".gif"))
        self.fails_with("no palette")

    def test_no_such_folder(self):
        self.words[3] = str(self.folder / "missing" / "a.mp4")
        self.fails_with("No such file or directory")

    def test_a_signal_ends_both_programs(self):
        started = self.folder / "started"
        os.mkfifo(started)
        self.fake_ffmpeg(
            WRITE_SOME, f"with open({str(started)!r}, 'w') as f: f.write(str(os.getpid()))", "time.sleep(60)"
        )
        for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            with self.subTest(stop):

                def heed(stop=stop):
                    signal.signal(stop, signal.SIG_DFL)

                with subprocess.Popen([PROGRAM, *self.words], env=self.environment, preexec_fn=heed) as process:
                    ffmpeg = int(started.read_text())
                    process.send_signal(stop)
                self.assertEqual(process.returncode, -stop)
                self.assertRaises(ProcessLookupError, os.kill, ffmpeg, 0)
                self.assert_untouched()


if __name__ == "__main__":
    main()
