"""Other games' logs in the real window."""
import gzip
import subprocess

from support.program import ROOT, main
from support.window import WindowCase

DOUBLES = ROOT / "tests" / "fixtures" / "logs" / "doubles.log"


class Logs(WindowCase):
    def test_a_gzipped_showdown_log_on_a_pipe_that_stays_open(self):
        window = self.open("-", stdin=subprocess.PIPE)
        window.process.stdin.buffer.write(gzip.compress(DOUBLES.read_bytes()))
        window.process.stdin.flush()
        window.wait_for_title("A made-up league")
        window.press("End")
        window.wait_for_title("turn 4")
        self.quit(window)


if __name__ == "__main__":
    main()
