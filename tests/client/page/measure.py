"""Prints the size, the time to the first frame and the frame rate of each rule set's page, in headless Chromium.

    tools/build-web && PYTHONPATH=tests /usr/bin/python3 tests/client/page/measure.py [cpu|gpu]
"""
import statistics
import sys
import tempfile
from pathlib import Path

from support.browser import Browser
from support.program import RULE_SETS, demo, ringside

SECONDS = 10
TIME_ROUNDS = f"""new Promise(done => {{
    const round = program.module._rs_browser_round, times = [];
    program.module._rs_browser_round = () => {{
        const began = performance.now(), nap = round();
        times.push(performance.now() - began);
        return nap;
    }};
    setTimeout(() => done(times), {SECONDS * 1000});
}})"""


def processor_seconds(tab):
    return next(row["value"] for row in tab.call("Performance.getMetrics")["metrics"] if row["name"] == "ThreadTime")


def measure(browser, page, renderer):
    tab = browser.tab()
    tab.call("Performance.enable")
    tab.open(page, f"#renderer={renderer}")
    first, loading = tab.evaluate("performance.getEntriesByName('first frame')[0].startTime"), processor_seconds(tab)
    times = sorted(tab.evaluate(TIME_ROUNDS))
    playing = processor_seconds(tab) - loading
    tab.close()
    return (
        f"{page.stat().st_size / 1e6:.2f} MB, first frame {first / 1000:.2f} s ({loading:.2f} s of the main thread), "
        f"{len(times) / SECONDS:.0f} frames/s, {statistics.median(times):.1f} ms median, "
        f"{times[len(times) * 99 // 100]:.1f} ms p99, {1000 * playing / len(times):.1f} ms of the main thread a frame"
    )


def main():
    browser = Browser()
    try:
        with tempfile.TemporaryDirectory() as folder:
            for rules in RULE_SETS:
                page = Path(folder) / f"{rules}.html"
                ringside("export", demo(rules), "-o", page).check_returncode()
                print(f"{rules}: {measure(browser, page, sys.argv[1] if sys.argv[1:] else 'cpu')}", flush=True)
    finally:
        browser.close()


if __name__ == "__main__":
    main()
