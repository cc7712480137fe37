"""Drives the real window: an Xvfb server of our own, and xdotool for keys and the mouse."""
import os
import shutil
import subprocess
import time
import unittest

from PIL import ImageGrab

from support.program import PROGRAM, Case

PATIENCE = 90  # seconds; a wait that ends in success takes only as long as it must


def wait_for(what, probe):
    """Polls `probe` until it gives something true, and returns that. `what` may be a function, called on failure."""
    deadline = time.monotonic() + PATIENCE
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.02)
    return found


class Window:
    """One running program, and its window."""

    def __init__(self, environment, folder, arguments, **options):
        self.environment = environment
        self.process = subprocess.Popen(
            [PROGRAM, *map(str, arguments)], env=environment, cwd=folder, encoding="utf-8",
            stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options,
        )
        self.id = None

    def xdotool(self, *arguments):
        return subprocess.run(
            ["xdotool", *map(str, arguments)], env=self.environment, capture_output=True, encoding="utf-8", check=False
        ).stdout.strip()

    def find(self):
        if self.process.poll() is not None:
            raise AssertionError(f"the program ended with {self.process.returncode}: {self.process.stderr.read()}")
        return self.xdotool("search", "--all", "--onlyvisible", "--pid", self.process.pid, "--name", "^Ringside")

    def focus(self):
        self.id = wait_for("the window", self.find).split()[0]
        self.xdotool("windowfocus", "--sync", self.id)

    def title(self):
        return self.xdotool("getwindowname", self.id)

    def wait_for_title(self, *parts, without=()):
        """Waits until the title holds all of `parts` and none of `without`, and returns it."""

        def probe():
            title = self.title()
            return all(part in title for part in parts) and not any(part in title for part in without) and title

        return wait_for(lambda: f"{parts} without {without} in the title {self.title()!r}", probe)

    def picture(self):
        """All that the display shows."""
        return ImageGrab.grab(xdisplay=self.environment["DISPLAY"]).convert("RGB")

    def turn(self):
        return int(self.title().split("turn ")[1].split()[0])

    def press(self, *keys):
        self.xdotool("key", *keys)

    def move(self, x, y):
        """Puts the pointer at a place in the window."""
        self.xdotool("mousemove", "--window", self.id, int(x), int(y))

    def click(self, x, y):
        self.move(x, y)
        self.xdotool("click", 1)

    def finish(self):
        """Waits for the program to end, and returns its status, output and messages."""
        output, messages = self.process.communicate(timeout=PATIENCE)
        return self.process.returncode, output, messages

    def stop(self):
        self.process.kill()
        self.process.wait()
        for pipe in (self.process.stdin, self.process.stdout, self.process.stderr):
            if pipe:
                pipe.close()


class WindowCase(Case):
    """Tests that share one display."""

    @classmethod
    def setUpClass(cls):
        if not shutil.which("Xvfb") or not shutil.which("xdotool"):
            raise unittest.SkipTest("Xvfb and xdotool are not installed")
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8")
        cls.addClassCleanup(server.communicate)
        cls.addClassCleanup(server.terminate)
        cls.environment = {**os.environ, "DISPLAY": f":{server.stdout.readline().strip()}", "SDL_VIDEODRIVER": "x11"}

    def open(self, *arguments, **options):
        """Starts the program in the scratch folder, and returns its window once that has the focus."""
        environment = {**self.environment, "XDG_CONFIG_HOME": str(self.folder / "config")}
        window = Window(environment, self.folder, arguments, **options)
        self.addCleanup(window.stop)
        window.focus()
        return window

    def quit(self, window, status=0):
        """Presses Q, checks the exit status, and returns the output."""
        window.press("q")
        found, output, messages = window.finish()
        self.assertEqual(found, status, messages)
        return output
