"""A busy X server, which gets to SDL's wake-up message only after the window that it names is gone."""
import socket
import socketserver
import threading
from contextlib import suppress
from select import select

from support.program import demo, main
from support.window import WindowCase, wait_for

X_FIRST_PORT = 6000


def is_wake_up(request):
    """A lone SendEvent of a ClientMessage in bytes."""
    return len(request) == 44 and (request[0], request[12] & 0x7F, request[13]) == (25, 33, 8)


class Relay(socketserver.BaseRequestHandler):
    """Holds each wake-up back until its connection has more to say."""

    def handle(self):
        with socket.socket(socket.AF_UNIX) as display, suppress(ConnectionError):
            display.connect(self.server.display)
            held = b""
            while data := (source := select([self.request, display], [], [])[0][0]).recv(1 << 16):
                if source is display:
                    self.request.sendall(data)
                elif is_wake_up(data):
                    held += data
                    self.server.holding = True
                else:
                    display.sendall(held + data)
                    held = b""


class SlowServer(WindowCase):
    def test_quitting_is_no_error(self):
        relay = socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay)
        relay.display = f"/tmp/.X11-unix/X{self.environment['DISPLAY'][1:]}"
        relay.holding = False
        threading.Thread(target=relay.serve_forever).start()
        self.addCleanup(relay.server_close)
        self.addCleanup(relay.shutdown)
        self.environment = {**self.environment, "DISPLAY": f"127.0.0.1:{relay.server_address[1] - X_FIRST_PORT}"}
        window = self.open(demo("meter"), "--paused", "--renderer", "cpu", "--size", "480x270")
        wait_for("a key that wakes the window", lambda: window.press("shift") or relay.holding)
        self.quit(window)


if __name__ == "__main__":
    main()
