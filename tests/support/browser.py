"""Drives headless Chromium through its DevTools pipe, with no network and no driver program."""
import base64
import io
import json
import os
import select
import shutil
import signal
import subprocess
import tempfile
import time

from PIL import Image

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PATIENCE = 300  # seconds; only a hang takes so long


class Browser:
    """One Chromium, in which `tab()` opens pages."""

    def __init__(self, *flags):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        command = [
            CHROMIUM,
            "--headless",
            "--remote-debugging-pipe",
            f"--user-data-dir={self.profile.name}",
            "--no-first-run",
            "--disable-quic",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-dev-shm-usage",
            "--host-resolver-rules=MAP * ~NOTFOUND",
            "--mute-audio",
            "--enable-unsafe-swiftshader",
            *(["--no-sandbox"] if os.geteuid() == 0 else []),
            *flags,
        ]
        # Chromium reads descriptor 3 and writes descriptor 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh", *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self.unread = bytearray()
        self.calls = 0
        self.events = []

    def close(self):
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.communicate()
        self.profile.cleanup()

    def receive(self):
        while (end := self.unread.find(0)) < 0:
            ready = select.select([self.process.stdout], [], [], PATIENCE)[0]
            more = os.read(self.process.stdout.fileno(), 1 << 20) if ready else b""
            if not more:
                raise AssertionError("Chromium does not answer")
            self.unread += more
        message = json.loads(self.unread[:end])
        del self.unread[: end + 1]
        return message

    def call(self, method, session=None, **parameters):
        self.calls += 1
        message = {
            "id": self.calls,
            "method": method,
            "params": parameters,
            **({"sessionId": session} if session else {}),
        }
        self.process.stdin.write(json.dumps(message).encode() + b"\0")
        self.process.stdin.flush()
        while (answer := self.receive()).get("id") != self.calls:
            self.events.append(answer)
        if "error" in answer:
            raise AssertionError(f"{method}: {answer['error']}")
        return answer["result"]

    def tab(self, **options):
        return Tab(self, **options)


class Tab:
    """A page, offline, at a given size."""

    def __init__(self, browser, width=1280, height=720, density=1, touch=False):
        self.browser = browser
        self.target = browser.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = browser.call("Target.attachToTarget", targetId=self.target, flatten=True)["sessionId"]
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.call(f"{domain}.enable")
        self.call(
            "Network.emulateNetworkConditions", offline=True, latency=0, downloadThroughput=-1, uploadThroughput=-1
        )
        self.call("Emulation.setTouchEmulationEnabled", enabled=touch)
        self.resize(width, height, density)

    def close(self):
        self.browser.call("Target.closeTarget", targetId=self.target)

    def call(self, method, **parameters):
        return self.browser.call(method, self.session, **parameters)

    def heard(self, method):
        """The parameters of each such event so far."""
        self.evaluate("0")
        return [
            event["params"]
            for event in self.browser.events
            if event.get("sessionId") == self.session and event["method"] == method
        ]

    def requests(self):
        """Every address that was asked for, but those that hold their own data."""
        addresses = (event["request"]["url"] for event in self.heard("Network.requestWillBeSent"))
        return [address for address in addresses if not address.startswith(("data:", "blob:"))]

    def errors(self):
        thrown = [event["exceptionDetails"] for event in self.heard("Runtime.exceptionThrown")]
        return thrown + [event["entry"] for event in self.heard("Log.entryAdded") if event["entry"]["level"] == "error"]

    def resize(self, width, height, density=1):
        self.call(
            "Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=density, mobile=False
        )

    def evaluate(self, script):
        answer = self.call("Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True)
        if "exceptionDetails" in answer:
            raise AssertionError(answer["exceptionDetails"].get("exception", answer))
        return answer["result"].get("value")

    def wait(self, condition):
        """Waits until a JavaScript expression, or a function, gives something true, and returns that."""
        deadline = time.monotonic() + PATIENCE
        while not (result := condition() if callable(condition) else self.evaluate(condition)):
            if time.monotonic() > deadline or self.evaluate("document.body?.dataset.state") == "failed":
                said = self.evaluate("[document.title, document.getElementById('status')?.textContent]")
                raise AssertionError(f"never true: {condition}; {said} {self.errors()}")
            time.sleep(0.03)
        return result

    def wait_for_title(self, part):
        self.wait(f"document.body.dataset.state === 'running' && document.title.includes({json.dumps(part)})")

    def open(self, path, fragment="", state="running"):
        """Opens a file, and waits for its player to be in that state."""
        self.call("Page.navigate", url=path.resolve().as_uri() + fragment)
        self.wait(
            f"location.protocol === 'file:' && document.readyState === 'complete'"
            f" && document.body.dataset.state === {json.dumps(state) if state else 'undefined'}"
        )
        return self

    @property
    def title(self):
        return self.evaluate("document.title")

    def settle(self):
        """Waits until the program has acted on all input, and that is on the screen."""
        for _ in range(4):
            self.evaluate("program?.wake(), new Promise(requestAnimationFrame)")

    def wait_for_rest(self):
        """Waits until the program asks for no more frames."""
        self.settle()
        self.wait("!program.frame")

    def press(self, key, ctrl=False, code=""):
        event = {"key": key, "code": code, "modifiers": 2 if ctrl else 0}
        self.call("Input.dispatchKeyEvent", type="keyDown", text=key if len(key) == 1 and not ctrl else "", **event)
        self.call("Input.dispatchKeyEvent", type="keyUp", **event)
        self.settle()

    def move(self, x, y):
        self.call("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)
        self.settle()

    def click(self, x, y):
        self.move(x, y)
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)
        self.settle()

    def tap(self, x, y):
        self.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        self.settle()

    def centre(self, selector):
        box = self.evaluate(f"document.querySelector({json.dumps(selector)}).getBoundingClientRect().toJSON()")
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drop(self, *paths):
        data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.call("Input.dispatchDragEvent", type=kind, x=200, y=100, data=data)

    def picture(self):
        return Image.open(io.BytesIO(base64.b64decode(self.call("Page.captureScreenshot")["data"]))).convert("RGB")
