"""Whatever goes wrong with ffmpeg, or whoever stops us, the old file stays whole and nothing is left beside it."""
import os
import signal
import subprocess
import sys

from support.program import PROGRAM, Case, demo, main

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

    def fake_ffmpeg(self, *lines):
        self.write("ffmpeg", "\n".join([f"#!{sys.executable}", "import os, sys, time", *lines])).chmod(0o755)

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

    def test_no_ffmpeg(self):
        self.fails_with("needs the ffmpeg program")

    def test_ffmpeg_that_cannot_be_run(self):
        self.write("ffmpeg", "")
        self.fails_with("cannot start ffmpeg")

    def test_its_last_words_are_quoted_safely(self):
        self.fake_ffmpeg(WRITE_SOME, r"os.write(2, b'chatter\n' * 100000 + b'no \x1b[31mroom %s\xff\0left\n')", "sys.exit(7)")
        message = self.fails_with("failed with status 7")
        self.assertRegex(message, r"\Aringside: [ -~]*room %s[ -~]*left\n\Z")

    def test_it_is_killed_half_way(self):
        self.fake_ffmpeg(WRITE_SOME, "sys.stdin.buffer.read(100000)", "os.kill(os.getpid(), 9)")
        self.fails_with("ffmpeg died")

    def test_it_fails_after_the_last_frame(self):
        self.fake_ffmpeg(WRITE_SOME, READ_ALL, "sys.exit(1)")
        self.fails_with("failed with status 1")

    def test_it_leaves_early_and_says_all_is_well(self):
        self.fake_ffmpeg(WRITE_SOME, "os.close(0)", "time.sleep(0.1)")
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
        self.fake_ffmpeg(WRITE_SOME, f"with open({str(started)!r}, 'w') as f: f.write(str(os.getpid()))", "time.sleep(60)")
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
