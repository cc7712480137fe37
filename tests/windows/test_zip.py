"""The Windows zip, unpacked and run under Wine. It is skipped until tools/build-windows has made one."""
import json
import os
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

from support.program import DEMOS, ROOT, demo, main, parse_lines, ringside
from support.window import PATIENCE, Window, WindowCase, wait_for

ZIP = Path(os.environ.get("RINGSIDE_WINDOWS_ZIP", ROOT / "build" / "ringside-windows.zip"))
COMPILER = "x86_64-w64-mingw32-gcc-posix"
JAPANESE = "戦い その一"


def replay_of(name):
    return ringside("run", "--events", demo(name), encoding=None).stdout


def rms(first, second):
    difference = ImageChops.difference(Image.open(first).convert("RGB"), Image.open(second).convert("RGB"))
    return max(ImageStat.Stat(difference).rms) / 255


class WineWindow(Window):
    def __init__(self, environment, folder, command, **options):
        self.environment = environment
        self.process = subprocess.Popen(command, env=environment, cwd=folder, encoding="utf-8", stdout=subprocess.PIPE,
                                        stderr=subprocess.PIPE, **options)

    def find(self):
        if self.process.poll() is not None:
            raise AssertionError(f"the program ended with {self.process.returncode}: {self.process.stderr.read()}")
        return self.xdotool("search", "--onlyvisible", "--name", "^Ringside")

    def focus(self):
        """With no window manager, Wine takes the keyboard only after a click."""
        super().focus()
        self.click(2, 2)


class Zip(WindowCase):
    @classmethod
    def setUpClass(cls):
        if not ZIP.exists() or not shutil.which("wine") or not shutil.which(COMPILER):
            raise unittest.SkipTest("it needs Wine, MinGW, and the zip from tools/build-windows")
        super().setUpClass()
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        with zipfile.ZipFile(ZIP) as archive:
            archive.extractall(Path(scratch.name) / "любая папка")
        cls.home = Path(scratch.name) / "любая папка" / "Ringside"
        cls.tools = Path(scratch.name) / "tools"
        cls.tools.mkdir()
        subprocess.run([COMPILER, "-municode", Path(__file__).with_name("stand_in.c"), "-o", cls.tools / "ffmpeg.exe"],
                       check=True)

        # With winedbg off, a crash shows no dialog.
        cls.environment = {name: value for name, value in cls.environment.items() if name != "SDL_VIDEODRIVER"}
        cls.environment.update(WINEPREFIX=str(Path(scratch.name) / "wine"), WINEDEBUG="-all", LC_ALL="C.UTF-8",
                               WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe,winemenubuilder.exe=")
        quiet = {"env": cls.environment, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        os.mkdir(cls.environment["WINEPREFIX"])
        subprocess.run(["wineserver", "--persistent"], check=False, **quiet)
        cls.addClassCleanup(subprocess.run, ["wineserver", "--wait"], check=False, **quiet)
        cls.addClassCleanup(subprocess.run, ["wineserver", "--kill"], check=False, **quiet)
        subprocess.run(["wine", "wineboot"], check=True, **quiet)

    def command(self, program, arguments):
        return ["wine", str(self.home / program), *map(str, arguments)]

    def windows(self, status, *arguments, path="", **options):
        """Runs the terminal's program in the scratch folder, and checks its exit status."""
        environment = {**self.environment, "WINEPATH": str(path)}
        result = subprocess.run(self.command("ringside.com", arguments), env=environment,
                                cwd=self.folder, capture_output=True, timeout=4 * PATIENCE, check=False, **options)
        result.stderr = result.stderr.decode()
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def open(self, *arguments, **options):
        settings = Path(self.environment["WINEPREFIX"]).glob("drive_c/users/*/AppData/Roaming/Ringside/*")
        for path in settings:
            path.unlink()
        window = WineWindow(self.environment, self.folder, self.command("ringside.exe", arguments), **options)
        self.addCleanup(window.stop)
        window.focus()
        return window

    def test_it_holds_what_it_needs_and_only_one_program_has_a_console(self):
        notices = (self.home / "NOTICES.txt").read_text(encoding="utf-8", errors="replace")
        for words in ("libsndfile", "FriBidi", "libcsv", "Lesser General Public", "Inter font", "Open Font License"):
            self.assertIn(words.lower(), notices.lower())
        for name, subsystem in (("ringside.exe", 2), ("ringside.com", 3)):
            program = (self.home / name).read_bytes()
            self.assertEqual(program[int.from_bytes(program[60:64], "little") + 92], subsystem)

    def test_every_demo_and_case_has_the_bytes_that_it_has_on_linux(self):
        cases = [case for path in sorted((ROOT / "tests" / "cases").glob("*.jsonl"))
                 for case in parse_lines(path.read_text(encoding="utf-8"))]
        self.assertGreater(len(cases), 500)
        # A live battle's secrets come from the system, so it is only held to be right.
        for case in [case for case in cases if case["scenario"].get("live")]:
            self.expect(0, "verify", "-", encoding=None,
                        input=self.windows(0, "run", "--events", self.write("live.json", case["scenario"])).stdout)
            cases.remove(case)
        batches = [DEMOS, [self.write(f"{number}.json", case["scenario"]).name for number, case in enumerate(cases)]]
        for names in batches:
            wanted = self.expect(0, "run", "--events", *names, cwd=self.folder, encoding=None).stdout
            self.assertTrue(self.windows(0, "run", "--events", *names).stdout == wanted, names[0])

    def test_sim_counts_alike_on_its_threads(self):
        words = ("sim", demo("meter"), "--battles", 2000, "--json")
        self.assertEqual(self.windows(0, *words).stdout, self.expect(0, *words, encoding=None).stdout)

    def test_a_folder_verifies(self):
        (self.folder / "ログ" / "deep").mkdir(parents=True)
        self.write(f"ログ/{JAPANESE}.jsonl", replay_of("meter"))
        self.write("ログ/wide.jsonl", replay_of("party").decode().replace("\n", "\r\n").encode("utf-16"))
        verdicts = parse_lines(self.windows(0, "verify", "ログ\\", "--json").stdout.decode())
        self.assertEqual(len(verdicts), 2)
        self.write("ログ/deep/違う.jsonl", replay_of("meter").replace(b'"turn":2', b'"turn":3'))
        self.assertIn("違う.jsonl", self.windows(1, "verify", "ログ").stdout.decode())
        self.assertEqual(len(parse_lines(self.windows(0, "verify", "ログ\\*.jsonl", "--json").stdout.decode())), 2)
        self.assertIn("無い.jsonl: cannot open it", self.windows(2, "verify", "無い.jsonl").stderr)

    def test_a_png_is_exported_from_a_file_with_a_japanese_name(self):
        self.write(f"{JAPANESE}.json", demo("meter").read_bytes())
        self.write(f"{JAPANESE}.png", "an old picture")
        self.windows(0, "export", f"{JAPANESE}.json", "-o", f"{JAPANESE}.png", "--turn", 4)
        self.expect(0, "export", f"{JAPANESE}.json", "-o", "linux.png", "--turn", 4, cwd=self.folder)
        self.assertLess(rms(self.folder / f"{JAPANESE}.png", self.folder / "linux.png"), 0.01)

    def test_a_themes_sounds_and_pictures_are_read(self):
        if not shutil.which("ffmpeg"):
            self.skipTest("ffmpeg makes the sounds")
        sounds = [f"音.{kind}" for kind in ("wav", "ogg", "opus", "flac", "mp3")]
        subprocess.run(["ffmpeg", "-v", "error", "-f", "lavfi", "-i", "sine=d=0.2", *sounds],
                       cwd=self.folder, check=True)
        shutil.copy(ROOT / "tests" / "fixtures" / "format-1" / "theme" / "blue.webp", self.folder / "絵.webp")
        self.write("bad.ogg", "no sound")
        theme = {"logo": "絵.webp", "skills": {name: {"sound": name} for name in [*sounds, "bad.ogg"]}}
        self.write("themed.json", {**json.loads(demo("meter").read_text()), "theme": theme})
        ours = self.expect(0, "check", "themed.json", cwd=self.folder).stderr
        theirs = self.windows(0, "check", "themed.json").stderr
        self.assertIn("bad.ogg", theirs)
        self.assertEqual(theirs.count("\n"), ours.count("\n"), theirs)

    def test_it_writes_a_page(self):
        self.windows(0, "export", demo("meter"), "-o", "battle.html")
        self.assertGreater((self.folder / "battle.html").stat().st_size, 1 << 20)

    def test_video_goes_to_an_ffmpeg_on_the_path(self):
        words = ("export", demo("meter"), "-o", f"{JAPANESE}.mp4", "--size", "160x90", "--to", 1)
        shutil.copy(self.tools / "ffmpeg.exe", self.folder)  # the current folder is not on the path
        self.assertIn("needs the ffmpeg program", self.windows(3, *words).stderr)
        self.windows(0, *words, path=self.tools)
        frames, sound = map(int, (self.folder / f"{JAPANESE}.mp4").read_text().split())
        self.assertTrue(frames > 0 and frames % (160 * 90 * 4) == 0 and sound > 0, (frames, sound))

    def test_the_users_own_commands_are_run(self):
        self.write("good one.jsonl", replay_of("meter"))
        self.write("bad.jsonl", replay_of("meter").replace(b'"turn":2', b'"turn":3'))
        self.windows(0, "verify", "good one.jsonl", "--engine", 'type "good one.jsonl"')
        self.windows(1, "verify", "bad.jsonl", "--engine", 'type "good one.jsonl"')
        self.write("battle.txt", demo("meter").read_bytes())
        self.windows(0, "verify", "battle.txt", "--pre", "ringside run --events -", path=self.home)
        self.assertIn("status 7", self.windows(2, "verify", "battle.txt", "--pre", "exit 7").stderr)
        hung = self.windows(2, "verify", "bad.jsonl", "--engine", "ffmpeg hang", "--engine-timeout", 1, path=self.tools)
        self.assertIn("1 second", hung.stderr)

    def test_with_no_arguments_it_opens_the_gallery(self):
        window = self.open()
        window.wait_for_title("gallery")
        window.press("Return")
        window.wait_for_title("turn ")
        self.quit(window)

    def test_the_window_plays_obeys_keys_and_reloads(self):
        scenario = json.loads(demo("meter").read_text())
        self.write(f"{JAPANESE}.json", {**scenario, "title": "First"})
        window = self.open(f"{JAPANESE}.json", "--speed", 4)
        window.wait_for_title("First")
        wait_for("turn 3", lambda: window.turn() >= 3)
        window.press("space")
        window.wait_for_title("paused")
        turn = window.turn()
        window.press("Left")
        window.wait_for_title(f"turn {turn - 1} ", "paused")
        self.write(f"{JAPANESE}.json", {**scenario, "title": "Other"})
        window.wait_for_title("Other", f"turn {turn - 1} ")
        window.press("s")
        wait_for("a screenshot", (self.folder / "ringside-1.png").exists)
        self.quit(window)

    def test_a_slow_pipe_is_watched(self):
        text = replay_of("meter").decode()
        middle = text.index('"type":"turn","turn":4') + 5
        window = self.open("-", "--speed", 16, stdin=subprocess.PIPE)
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


if __name__ == "__main__":
    main()
