"""Pages in headless Chromium, offline and opened from disk. They need the player that tools/build-web makes."""
import base64
import gzip
import hashlib
import json
import re
import shlex
import unittest
import wave
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

from support.browser import CHROMIUM, Browser
from support.pages import HOSTILE, NOTO_CJK, as_replay, element_text, events_of, paint, party, wrong_replay
from support.program import DEMOS, PROGRAM, ROOT, RULE_SETS, Case, demo, main, parse_lines

PLAYER = ROOT / "build/player.html"
NOTO = NOTO_CJK, Path("/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf")


def player_is_current():
    sources = (path for folder in ("client", "engine", "tools/cli") for path in (ROOT / folder).rglob("*.*"))
    return PLAYER.exists() and all(path.stat().st_mtime <= PLAYER.stat().st_mtime for path in sources)


def difference(a, b):
    """The root mean square, as a share of the full range."""
    return (sum(level**2 for level in ImageStat.Stat(ImageChops.difference(a, b)).rms) / 3) ** 0.5 / 255


@unittest.skipUnless(CHROMIUM and player_is_current(), "needs Chromium, and a fresh player from tools/build-web")
class PageCase(Case):
    flags = ()

    @classmethod
    def setUpClass(cls):
        cls.browser = Browser(*cls.flags)
        cls.addClassCleanup(cls.browser.close)

    def page(self, *arguments, command="export", status=0):
        page = self.folder / f"page-{len(list(self.folder.glob('*.html')))}.html"
        self.expect(status, command, *arguments, "-o", page)
        return page

    def tab(self, **options):
        tab = self.browser.tab(**options)
        self.addCleanup(tab.close)
        return tab

    def open(self, page, fragment="", **options):
        tab = self.tab(**options).open(page, fragment)
        self.addCleanup(lambda: self.assertEqual((tab.errors(), set(tab.requests())), ([], {page.as_uri()})))
        return tab

    def png(self, *arguments, command="export", status=0):
        self.expect(status, command, *arguments, "-o", self.folder / "frame.png")
        return Image.open(self.folder / "frame.png").convert("RGB")

    def assert_shows(self, tab, picture, limit=0.05, box=None):
        """Once the win chances have all come in."""
        tab.wait_for_rest()
        self.assertLess(difference(tab.picture().crop(box), picture.crop(box)), limit)

    def download(self, tab, name, act):
        self.browser.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.folder))
        act()
        tab.wait((self.folder / name).exists)
        return self.folder / name


class Watching(PageCase):
    def test_each_rule_set_opens_at_a_turn_and_obeys_the_keys(self):
        for rules in RULE_SETS:
            with self.subTest(rules):
                page = self.page(demo(rules))
                self.assertLess(page.stat().st_size, 4_000_000)
                tab = self.tab().open(page, "#turn=4")
                self.assertRegex(tab.title, "^Ringside - turn 4 - 1x - paused")
                self.assert_shows(tab, self.png(demo(rules), "--turn", 4), 0.02)
                for key, title in (
                    ("ArrowRight", "turn 5 "),
                    ("+", " 2x "),
                    ("q", " 2x "),
                    ("Escape", " 2x "),
                    ("End", "ended"),
                ):
                    tab.press(key)
                    self.assertIn(title, tab.title)
                self.assertEqual((tab.errors(), tab.requests()), ([], [page.as_uri()]))
                tab.call("Page.navigate", url="about:blank")

    def test_keys_of_other_layouts_and_the_browsers_own(self):
        tab = self.open(self.page(demo("meter")), "#turn=4")
        tab.press("-", code="Slash")  # German
        tab.press("+", ctrl=True)  # which zooms
        self.assertIn("turn 4 - 0.5x - paused", tab.title)
        tab.press("к", code="KeyR")  # Russian
        self.assertNotIn("paused", tab.title)

    def test_webgl_draws_the_same(self):
        tab = self.open(self.page(demo("party")), "#turn=4&renderer=gpu")
        self.assertTrue(tab.evaluate("program.module.ctx instanceof WebGLRenderingContext"))
        picture = self.png(demo("party"), "--turn", 4)
        self.assert_shows(tab, picture)
        tab.evaluate(
            """new Promise(done => {
            const context = program.module.ctx.getExtension('WEBGL_lose_context');
            program.canvas.addEventListener('webglcontextlost', () => setTimeout(() => context.restoreContext()));
            program.canvas.addEventListener('webglcontextrestored', done);
            context.loseContext();
        })"""
        )
        self.assert_shows(tab, picture)

    def test_the_address_moves_an_open_page(self):
        tab = self.open(self.page(self.write("log.jsonl", as_replay(events_of(demo("meter"))))), "#turn=999")
        self.assertIn("past the end", tab.evaluate("document.getElementById('status').textContent"))
        line, event = next((i + 1, e) for i, e in enumerate(events_of(demo("meter"))) if e.get("turn") == 6)
        tab.evaluate(f"location.hash = 'line={line}'")
        tab.wait_for_title(f"turn {event['turn']} - 1x - paused - verified")

    def test_it_rests_while_paused_or_hidden(self):
        tab = self.open(self.page(demo("meter")), "#turn=2")
        tab.wait_for_rest()
        tab.evaluate("window.puts = 0; program.canvas.getContext('2d').putImageData = () => puts++")
        tab.settle()
        self.assertEqual(tab.evaluate("puts"), 0)
        tab.press(" ")
        tab.wait("puts > 0")
        tab.evaluate(
            "Object.defineProperties(document, {hidden: {value: true}, visibilityState: {value: 'hidden'}});"
            "document.dispatchEvent(new Event('visibilitychange'))"
        )
        tab.wait_for_rest()

    def test_a_phone_gets_every_pixel_and_takes_touch(self):
        tab = self.open(self.page(demo("meter")), "#turn=4", width=400, height=800, density=2, touch=True)
        self.assert_shows(tab, self.png(demo("meter"), "--turn", 4, "--size", "800x450"), box=(0, 0, 800, 450))
        tab.tap(*tab.centre("[data-key=Right]"))
        self.assertIn("turn 5 ", tab.title)
        self.assertIn("Turn 5", tab.evaluate("document.querySelector('#log .now').textContent"))
        tab.tap(46 * 400 / 1280, 666 * 400 / 1280)  # the viewer's own button
        self.assertNotIn("paused", tab.title)
        tab.resize(320, 640, 3)
        tab.wait("program.canvas.width === 960 && program.canvas.height === 540")

    def test_a_resize_leaves_no_frame_black(self):
        tab = self.open(self.page(demo("meter")), "#turn=4")
        tab.wait_for_rest()
        tab.evaluate("""
            window.seen = [];
            new MutationObserver(() => {
                const copy = new OffscreenCanvas(1, 1).getContext('2d');
                copy.drawImage(program.canvas, 0, 0, 1, 1);
                seen.push(Math.max(...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)));
            }).observe(program.canvas, {attributeFilter: ['width', 'height']});""")
        tab.resize(1100, 700)
        tab.wait("program.canvas.width === 1100")
        tab.wait_for_rest()
        self.assertGreater(min(tab.evaluate("seen")), 0)

    def test_reduced_motion_is_the_browsers(self):
        frames = {
            time: (self.png(demo("party"), "--time", time), self.png(demo("party"), "--time", time, "--reduced-motion"))
            for time in (3, 4, 5)
        }
        time, (lively, calm) = max(frames.items(), key=lambda item: difference(*item[1]))
        tab = self.tab()
        tab.call("Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}])
        self.assert_shows(
            tab.open(self.page(demo("party")), f"#time={time}"), calm, difference(lively, calm) / 2, (0, 0, 1280, 600)
        )

    def test_a_log_is_dropped_and_things_are_saved(self):
        tab = self.open(self.page(demo("meter")), "#turn=1")
        tab.drop(self.write("bad.jsonl", "{]"))
        tab.wait("program.module.FS.analyzePath('dropped/1/bad.jsonl').exists")
        tab.settle()
        self.assertIn("turn 1 - 1x - paused", tab.title)
        replay = self.expect(0, "run", self.write("other.json", party("Другая битва")), "--events").stdout
        tab.drop(self.write("other.jsonl", replay))
        tab.wait_for_title("Другая битва")
        self.assertIn("Rimeback", tab.evaluate("document.getElementById('log').textContent"))
        self.assertEqual(self.download(tab, "ringside-1.jsonl", lambda: tab.press("s", ctrl=True)).read_text(), replay)
        with Image.open(self.download(tab, "ringside-1.png", lambda: tab.press("s"))) as picture:
            self.assertEqual(picture.size, (1280, 720))
        tab.evaluate("void (navigator.clipboard.writeText = async text => { window.copied = text; })")
        tab.press("c", ctrl=True)
        self.assertIn("other.jsonl", tab.wait("window.copied"))

    def test_text_stays_text(self):
        tab = self.open(self.page(self.write("x.json", party(HOSTILE, ["<img src=x onerror=broken=1>"]))), "#turn=1")
        self.assertTrue(tab.title.endswith(HOSTILE))
        self.assertEqual(
            tab.evaluate("[typeof broken, document.querySelectorAll('#log img').length]"), ["undefined", 0]
        )

    @unittest.skipUnless(all(font.exists() for font in NOTO), "needs Noto's CJK and emoji fonts")
    def test_korean_and_emoji_draw(self):
        plates = (0, 545, 780, 575)
        battle = self.write("names.json", party(names=["김하늘 전사", "🔥👩‍🚀🐉", "ليلى 勇者"]))
        picture = self.png(battle, "--turn", 2)
        boxes = self.png(self.write("boxes.json", party(names=["\U0010fffd" * 4] * 3)), "--turn", 2)
        limit = difference(picture.crop(plates), boxes.crop(plates)) / 10
        self.assert_shows(self.open(self.page(battle), "#turn=2"), picture, limit, plates)

    def test_a_theme_comes_along_with_its_sound(self):
        paint(self.folder / "art/hero.png", "red")
        paint(self.folder / "far/foe.webp", "yellow")
        with wave.open(str(self.folder / "art/tune.wav"), "wb") as tune:
            tune.setparams((1, 2, 8000, 0, "NONE", ""))
            tune.writeframes(b"\0\x40\0\xc0" * 4000)
        figures = {"maren": "hero.png", "rimeback": str(self.folder / "far/foe.webp")}
        arguments = demo("party"), "--theme", self.write("art/theme.json", {"music": "tune.wav", "figures": figures})
        tab = self.open(self.page(*arguments), "#turn=2")
        self.assert_shows(tab, self.png(*arguments, "--turn", 2), 0.02)
        tab.press(" ")
        tab.wait("program.module.SDL2?.audioContext?.state === 'running'")
        self.assertEqual(tab.evaluate("program.complaints"), [])

    def test_a_diff_opens_where_they_part(self):
        pair = self.write("right.jsonl", as_replay(events_of(demo("meter")))), self.write(
            "wrong.jsonl", wrong_replay("meter")[0]
        )
        self.assert_shows(
            self.open(self.page(*pair, command="diff", status=1)), self.png(*pair, command="diff", status=1)
        )


class Playing(PageCase):
    def click_option(self, tab, label):
        """Moves the mouse down the menu until the title names that option."""
        for y in range(230, 460, 24):
            tab.move(150, y)
            if f"[{label}" in tab.title:
                return tab.click(150, y)
        self.fail(f"no {label} in {tab.title}")

    def test_cards_by_clicks(self):
        duel = self.write("duel.json", {**json.loads(demo("cards").read_text()), "config": {"rounds": 2, "timer": 0}})
        tab = self.open(self.page(duel, "--seed", 7, "--speed", 16))
        tab.click(*tab.centre("#open-menu"))
        tab.click(*tab.centre("[data-play='0']"))
        tab.wait_for_title("Pick your deck")
        tab.click(1080, 616)
        turn = "turn 0 "
        for _ in range(2):
            tab.wait(lambda: "Declare" in tab.title and turn not in tab.title)
            turn = re.search(r"turn \d+ ", tab.title)[0]
            tab.click(640, 290)  # the middle card of the hand
            self.click_option(tab, "Declare")
        tab.wait_for_title("ended")
        record = self.download(tab, "ringside-1.jsonl", lambda: tab.press("s", ctrl=True))
        self.expect(0, "verify", record)
        chosen = [event for event in parse_lines(record.read_text()) if event.get("by") == "player"]
        self.assertEqual([len(event["cards"]) for event in chosen], [1, 1])

    def test_taking_over_a_replay(self):
        tab = self.open(
            self.page(self.write("log.jsonl", as_replay(events_of(demo("party")))), "--speed", 16), "#turn=3"
        )
        tab.press("t")
        tab.wait_for_title("your choice")

    def test_a_presentation(self):
        paint(self.folder / "map.png", "green")
        self.write("fight.json", party())
        slides = [
            {"title": "Hello", "text": "Before the fight"},
            {"battle": "fight.json", "from": 2, "to": 2, "speed": 16},
            {"sim": "fight.json", "caption": "Who wins"},
            {"image": "map.png"},
        ]
        talk = self.write("talk.json", {"title": "The talk", "slides": slides})
        tab = self.open(self.page(talk))
        self.assertIn("Before the fight", tab.evaluate("document.getElementById('log').textContent"))
        for number in range(1, len(slides) + 1):
            tab.wait(f"/presenting {number} of 4.*holding/.test(document.title)")
            if number != 2:
                self.assert_shows(tab, self.png(talk, "--slide", number))
            tab.press("ArrowRight")


class Reports(PageCase):
    def test_each_wrong_battle_opens_on_its_fault(self):
        (self.folder / "runs").mkdir()
        right = as_replay(events_of(demo("stage")))
        (first, first_line), (second, second_line) = wrong_replay("meter"), wrong_replay("party")
        self.write("runs/a.jsonl", first)
        self.write("runs/b.jsonl", right + second)
        tab = self.open(self.page(self.folder / "runs", command="verify", status=1))
        self.assertRegex(tab.title, f"paused - wrong at line {first_line} ")
        self.assertIn("1 passed, 2 wrong", tab.evaluate("document.querySelector('nav').textContent"))
        tab.click(*tab.centre("nav li:nth-child(2) a"))
        tab.wait_for_title(f"paused - wrong at line {len(right.splitlines()) + second_line} ")
        tab.press("<")
        tab.wait_for_title(f"wrong at line {first_line} ")

    def test_a_fault_that_only_the_users_engine_finds(self):
        events = events_of(demo("meter"))
        events[0] = {"type": "start", "format": 1, "rules": "theirs", "seed": 1}
        engine = f"cat {shlex.quote(str(self.write('truth.jsonl', as_replay(events))))}"
        index = [i for i, event in enumerate(events) if event["type"] == "damage"][1]
        events[index]["crit"] = not events[index].get("crit")
        page = self.page(self.write("log.jsonl", as_replay(events)), "--engine", engine, command="verify", status=1)
        self.assertNotIn("truth.jsonl", page.read_text(encoding="utf-8"))
        self.assertIn(f"wrong at line {index + 1} ", self.open(page).title)


class Elsewhere(PageCase):
    def test_a_browser_that_cannot_run_it_shows_the_still_and_says_why(self):
        page, picture = self.page(demo("party"), "--turn", 4), self.png(demo("party"), "--turn", 4)
        tab = self.tab()
        tab.call("Page.addScriptToEvaluateOnNewDocument", source="delete globalThis.WebAssembly")
        tab.open(page, state="failed")
        self.assertIn("no WebAssembly", tab.evaluate("document.getElementById('status').textContent"))
        tab = self.tab()
        tab.call("Emulation.setScriptExecutionDisabled", value=True)
        tab.open(page, state=None)
        self.assertIn("scripts are blocked", tab.evaluate("document.getElementById('status').textContent"))
        self.assertLess(difference(tab.picture().crop((0, 0, 1280, 500)), picture.crop((0, 0, 1280, 500))), 0.05)

    def test_the_player_tells_no_path_and_has_its_notices(self):
        html = self.page(demo("meter")).read_text(encoding="utf-8")
        program = gzip.decompress(base64.b64decode(element_text(html, "program")))
        self.assertFalse(str(ROOT).encode() in html.encode() + program)
        for notice in (
            "GNU LESSER GENERAL PUBLIC",
            "FriBidi",
            "FreeType",
            "Inter Project",
            "PERMISSION &amp; CONDITIONS",
        ):
            self.assertTrue(notice in html, notice)

    def test_the_same_replay_bytes_for_every_demo_and_case(self):
        cases = [
            case["scenario"]
            for path in sorted((ROOT / "tests/cases").glob("*.jsonl"))
            for case in parse_lines(path.read_text(encoding="utf-8"))
            if not case["scenario"].get("live")
        ]
        paths = [str(self.write(f"case-{i}.json", case)) for i, case in enumerate(cases)]
        files = [[str(path), base64.b64encode(Path(path).read_bytes()).decode()] for path in (*paths, *DEMOS)]
        tab = self.open(self.page(demo("meter")), "#turn=0")
        decode = "([path, text]) => [path, Uint8Array.from(atob(text), c => c.charCodeAt())]"
        tab.evaluate(f"void (window.files = {json.dumps(files)}.map({decode}))")
        seeds = (0, 1, 2, 3, 1000000000000000, 9007199254740991)
        for words in (paths, DEMOS, *(["--seed", seed, *DEMOS] for seed in seeds)):
            words = ["run", "--events", *map(str, words)]
            here = self.expect(0, *words, encoding=None).stdout
            there = tab.evaluate(
                f"""(async () => {{
                const run = new Program();
                const status = await run.start({json.dumps(words)}, files);
                const sum = new Uint8Array(await crypto.subtle.digest('SHA-256', new Uint8Array(run.output)));
                return [status, [...sum].map(byte => byte.toString(16).padStart(2, '0')).join('')];
            }})()"""
            )
            self.assertEqual(there, [0, hashlib.sha256(here).hexdigest()], f"{PROGRAM} {words[:4]}")


if __name__ == "__main__":
    main()
