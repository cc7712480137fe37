"""Themes through the command line: what shows, what is said of bad art, and what a log may reach."""
import io
import json
import os
import shutil
import struct
import unittest
import zlib

from PIL import Image

from support.program import DEMOS, OTHERS_DATA, ROOT, Case, demo, main, parse_lines
from support.window import WindowCase, wait_for

SAMPLE = ROOT / "tests" / "fixtures" / "format-1" / "theme"
PINK, LIME = (255, 0, 254), (1, 255, 0)
LOG = [{"type": "spawn", "id": "a", "side": 0, "hp": 5, "max_hp": 5},
       {"type": "spawn", "id": "b", "side": 1, "hp": 5, "max_hp": 5},
       {"type": "turn", "turn": 1, "actor": "a"}]


def figure(colour, kind="PNG"):
    picture = Image.new("RGBA", (20, 30))
    picture.paste(colour, (4, 2, 16, 28))
    saved = io.BytesIO()
    (picture.convert("RGB") if kind == "JPEG" else picture).save(saved, kind)
    return saved.getvalue()


def duel(look, **more):
    fighter = {"health": 9, "attack": 1, "speed": 100}
    return {"rules": "meter", "fighter_1": {**fighter, "name": "Kaia", "look": look}, "fighter_2": fighter, **more}


def colours_in(path):
    with Image.open(path) as picture:
        return {colour for count, colour in picture.convert("RGB").getcolors(1 << 24) if count > 100}


class Art(Case):
    def draw(self, path, *more, **options):
        """The colours of the set-up, and the warnings."""
        out = self.folder / "out.png"
        result = self.expect(0, "export", path, "--turn", 0, "--size", "320x180", "-o", out, *more, **options)
        return colours_in(out), result.stderr

    def warnings(self, *arguments):
        return self.expect(0, "check", *arguments).stderr.splitlines()

    def log(self, name, look, **scenario):
        events = [{"type": "start", "format": 1, "rules": "mine", "scenario": scenario}, {**LOG[0], "look": look},
                  *LOG[1:], {"type": "end", "winner": 0}]
        return self.write(name, "".join(json.dumps(event) + "\n" for event in events))


class Choosing(Art):
    def test_the_given_theme_wins_then_the_scenarios_own_then_the_look(self):
        (self.folder / "art").mkdir()
        self.write("pink.png", figure(PINK))
        self.write("art/lime.png", figure(LIME))
        own = self.write("art/own.json", {"figures": {"kaia": "lime.png"}})
        given = self.write("given.json", {"figures": {"Kaia": "pink.png"}})
        for scenario, more, shown in ((duel("pink.png"), (), PINK), (duel("pink.png"), ("--theme", own), LIME),
                                      (duel("pink.png", theme="art/own.json"), (), LIME),
                                      (duel("nobody", theme="art/own.json"), ("--theme", given), PINK),
                                      (duel("x", theme={"figures": {"x": "art/lime.png"}}), (), LIME)):
            colours, said = self.draw(self.write("duel.json", scenario), *more)
            self.assertEqual((colours & {PINK, LIME}, said), ({shown}, ""), scenario)

    def test_a_pools_look_starts_from_the_pools_folder(self):
        (self.folder / "data").mkdir()
        self.write("data/pink.png", figure(PINK))
        scenario = json.loads(self.expect(0, "new", "cards").stdout)
        pool = json.loads((ROOT / "assets" / "cards" / "pool.json").read_text())
        pool["fighters"]["mine"] = {**scenario["fighters"][0], "look": "pink.png"}
        self.write("data/pool.json", pool)
        scenario["fighters"][0] = "mine"
        self.assertIn(PINK, self.draw(self.write("duel.json", {**scenario, "pool": "data/pool.json"}))[0])

    def test_an_overlay_hides_only_what_it_has(self):
        (self.folder / "figures").mkdir()
        self.write("figures/knight.svg", '<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="3" fill="#ff00fe"/></svg>')
        plain = self.draw(demo("meter"))[0]
        colours, said = self.draw(demo("meter"), env={**os.environ, "RINGSIDE_ASSETS": str(self.folder)})
        self.assertEqual((PINK in colours, said), (True, ""))
        self.assertGreater(len(colours & plain), len(plain) / 2)

    def test_a_theme_changes_no_event_and_no_verdict(self):
        for path in DEMOS:
            scenario = json.loads(path.read_text())
            runs = [self.expect(0, "run", "--events", self.write("a.json", {**scenario, "theme": theme})).stdout
                    for theme in (None, str(SAMPLE / "theme.json"), {"figures": 7})]
            self.assertEqual(len({run.split("\n", 1)[1] for run in runs}), 1)
            self.assertEqual(len({self.expect(0, "verify", self.write("a.jsonl", run)).stdout for run in runs}), 1)

    def test_every_rule_set_carries_fx_and_a_replay_may_do_without(self):
        for name in ("meter", "party", "stage", "cards-dragon", "column"):
            scenario = json.loads(demo(name).read_text())
            scenario.update({"fx": {"clubs": "smash"}} if name == "column" else {})
            events = parse_lines(self.expect(0, "run", "--events", self.write("a.json", scenario)).stdout)
            self.assertTrue(any("fx" in event for event in events[1:]), name)
            for event in events:
                if event["type"] == "action" and not event.pop("fx", None):
                    event["fx"] = "beam"
            self.expect(0, "verify", self.write("a.jsonl", "".join(json.dumps(event) + "\n" for event in events)))

    def test_the_samples_are_sound(self):
        starter = self.write("theme.json", self.expect(0, "new", "theme").stdout)
        scenario = self.write("duel.json", self.expect(0, "new", "meter").stdout)
        self.assertEqual(self.warnings(starter, SAMPLE / "theme.json", *DEMOS), [])
        self.assertEqual(self.warnings(scenario, "--theme", starter), [])
        self.assertNotEqual(self.draw(scenario), self.draw(scenario, "--theme", starter))

    @unittest.skipUnless((OTHERS_DATA / "art").is_dir(), "the real sheets are absent")
    def test_real_sheets_dress_a_showdown_log(self):
        log = sorted((OTHERS_DATA / "showdown").glob("gen9-singles*.log"))[0]
        ids = [e["id"] for e in parse_lines(self.expect(0, "convert", log).stdout) if e["type"] == "spawn"]
        seen = [self.draw(log)]
        for sheet in sorted((OTHERS_DATA / "art").glob("*.json")):
            seen.append(self.draw(log, "--theme", self.write("t.json", {"figures": dict.fromkeys(ids, str(sheet))})))
        self.assertEqual({said for _, said in seen}, {""})
        self.assertTrue(all(colours != seen[0][0] for colours, _ in seen[1:]))


class Warnings(Art):
    def test_missing_art_is_named_with_a_guess_by_check_and_by_export(self):
        self.write("harbour.png", figure(PINK))
        self.write("Kaia.webp", figure(PINK, "WEBP"))
        scenario = duel("kaia.png", backdrop="harbor.png")
        scenario["fighter_2"] = {**scenario["fighter_2"], "look": "dargon", "fallback_skill": {"fx": "firebal"}}
        path = self.write("duel.json", scenario)
        said = self.warnings(path)
        self.assertEqual(self.draw(path)[1].splitlines(), said)
        for line, (place, guess) in zip(said, (("backdrop", "harbour.png"), ("fighter_1.look", "Kaia.webp"),
                                               ("fighter_2.look", "dragon"), ("fx", "fireball")), strict=True):
            self.assertRegex(line, rf'duel.json:1:\d+: \S*{place}: .*did you mean "{guess}"')

    def test_unusable_art_is_named_with_its_cause(self):
        good, jpeg = figure(PINK), figure(PINK, "JPEG")
        header = b"IHDR" + struct.pack(">IIBBBBB", 60000, 60000, 8, 6, 0, 0, 0)
        blank = io.BytesIO()
        Image.new("RGBA", (4, 4)).save(blank, "PNG")
        self.write("good.png", good)
        rows = {"empty.png": (b"", "empty"), "text.png": (b"hello", "not a PNG"), "cut.png": (good[:60], "cut short"),
                "cut.jpg": (jpeg[:-40], "cut short"), "blank.png": (blank.getvalue(), "nothing shows"),
                "huge.png": (good[:12] + header + struct.pack(">I", zlib.crc32(header)) + good[33:], "60000x60000"),
                "bad.svg": ("<svg><g></svg>", "bad.svg:1:11: not XML"),
                "words.svg": ('<svg><circle r="9"/><text>Hi</text></svg>', "will not draw: text"),
                "pool.json": ({"skills": {}}, "not a sprite sheet"),
                "lost.json": ({"frames": [{"frame": {"w": 1, "h": 1}}], "meta": {"image": "gone.png"}}, "gone.png"),
                "over.json": ({"frames": [{"frame": {"w": 21, "h": 1}}], "meta": {"image": "good.png"}}, "outside")}
        for name, (content, cause) in rows.items():
            self.write(name, content)
            path = self.write("duel.json", duel(name))
            for said in (self.warnings(path), self.draw(path)[1].splitlines()):
                self.assertEqual(len(said), 1, said)
                self.assertRegex(said[0], f"warning: .*{name}")
                self.assertIn(cause, said[0])

    def test_slips_in_a_theme_are_warnings(self):
        self.write("noise.wav", "RIFF")
        for theme, cause in (({"music": "noise.wav"}, "noise.wav"), ({"font": "noise.wav"}, "not a TrueType"),
                             ({"figure": {}}, 'did you mean "figures"'), ({"figures": {"Kaja": "wolf"}}, '"Kaia"?'),
                             ({"figures": {"a": {"file": str(SAMPLE / "blocks.json"), "animations": {"down": "napp"}}}},
                              'did you mean "nap"'),
                             ({"figures": {"a": {"file": str(SAMPLE / "blocks.png"), "grid": [5, 1]}}}, "divide")):
            said = self.warnings(self.write("duel.json", duel("wolf")), "--theme", self.write("theme.json", theme))
            self.assertEqual(len(said), 1, said)
            self.assertIn(cause, said[0])

    def test_a_malformed_theme_is_bad_input_unless_it_is_the_battles_own(self):
        for theme in ("{", {"figures": {"a": {"file": "wolf", "height": "tall"}}}, {"colours": {"accent": "teal"}}):
            path, scenario = self.write("theme.json", theme), self.write("duel.json", duel("wolf"))
            for command in (("check", path), ("check", scenario, "--theme", path),
                            ("export", scenario, "--theme", path, "-o", self.folder / "out.png")):
                self.assertRegex(self.expect(2, *command).stderr, r"theme.json:1:\d+: ")
            own = self.write("own.json", duel("wolf", theme="theme.json"))
            self.assertRegex(self.draw(own)[1], "warning: .*theme.json")


class Reach(Art):
    def setUp(self):
        super().setUp()
        (self.folder / "logs" / "art").mkdir(parents=True)
        self.secret = self.write("secret.png", figure(PINK))
        self.write("logs/art/lime.png", figure(LIME))

    def test_a_log_reaches_its_own_folder_and_below(self):
        (self.folder / "logs" / "near.png").symlink_to("art/lime.png")
        for look in ("art/lime.png", "art/../art/lime.png", "near.png"):
            colours, said = self.draw(self.log("logs/a.jsonl", look))
            self.assertEqual((LIME in colours, said), (True, ""))

    def test_a_log_reaches_no_further(self):
        (self.folder / "logs" / "link.png").symlink_to(self.secret)
        (self.folder / "logs" / "up").symlink_to(self.folder)
        (self.folder / "logs2").mkdir()
        shutil.copy(self.secret, self.folder / "logs2")
        self.write("outer.json", {"backdrop": "secret.png"})
        for path in ("../secret.png", str(self.secret), "link.png", "up/secret.png", "../logs2/secret.png"):
            self.write("logs/sheet.json", {"frames": [{"frame": {"w": 20, "h": 30}}], "meta": {"image": path}})
            self.write("logs/theme.json", {"figures": {"a": path}})
            self.write("logs/a.svg", f'<svg><circle r="9"/><image href="{path}" width="99" height="99"/></svg>')
            for look, scenario in ((path, {}), ("wolf", {"backdrop": path}), ("sheet.json", {}), ("a.svg", {}),
                                   ("wolf", {"theme": {"figures": {"a": path}}}), ("wolf", {"theme": "theme.json"})):
                colours, said = self.draw(self.log("logs/a.jsonl", look, **scenario))
                self.assertNotIn(PINK, colours, (path, look, scenario))
                self.assertRegex(said, "outside the log's own folder|pictures inside it")
        self.assertIn("outside", self.warnings(self.log("logs/a.jsonl", "wolf", theme="../outer.json"))[0])

    def test_a_replay_of_a_scenario_is_a_log_and_so_is_a_pipe(self):
        scenario = self.write("logs/duel.json", duel("../secret.png"))
        self.assertIn(PINK, self.draw(scenario)[0])
        replay = self.write("logs/duel.jsonl", self.expect(0, "run", "--events", scenario).stdout)
        self.assertNotIn(PINK, self.draw(replay)[0])
        self.assertRegex(self.warnings(replay)[0], "duel.jsonl:2: look: ")
        self.assertIn(PINK, self.draw(replay, "--theme", self.write("t.json", {"figures": {"Kaia": "secret.png"}}))[0])
        self.assertNotIn(PINK, self.draw("-", input=self.log("a.jsonl", "secret.png").read_text(), cwd=self.folder)[0])


class Window(Art, WindowCase):
    def shows(self, window):
        """The colours in a screenshot."""
        path = self.folder / "ringside-1.png"
        path.unlink(missing_ok=True)
        window.press("s")
        wait_for("a screenshot", path.exists)
        return colours_in(path)

    def test_saving_a_picture_or_the_theme_reloads_it_even_for_a_log(self):
        theme = self.write("theme.json", {"figures": {"a": "hero.png"}})
        window = self.open(self.log("a.jsonl", "wolf"), "--theme", theme, "--turn", 0, "--paused", "--size", "320x180")
        self.write("hero.png", figure(PINK))
        wait_for("the picture that was missing", lambda: PINK in self.shows(window))
        self.write("hero.png", figure(LIME))
        wait_for("the picture as saved again", lambda: LIME in self.shows(window))
        self.write("theme.json", {"figures": {"a": "golem"}})
        wait_for("the new theme", lambda: LIME not in self.shows(window))
        self.quit(window)

    def test_saving_a_pool_reloads_the_scenario(self):
        self.write("pink.png", figure(PINK))
        pool = json.loads((ROOT / "assets" / "cards" / "pool.json").read_text())
        scenario = json.loads(self.expect(0, "new", "cards").stdout)
        pool["fighters"]["mine"], scenario["fighters"][0] = scenario["fighters"][0], "mine"
        self.write("pool.json", pool)
        path = self.write("duel.json", {**scenario, "pool": "pool.json"})
        window = self.open(path, "--turn", 0, "--paused", "--size", "320x180")
        pool["fighters"]["mine"]["look"] = "pink.png"
        self.write("pool.json", pool)
        wait_for("the new look", lambda: PINK in self.shows(window))
        self.quit(window)

    def test_the_next_seed_of_a_log_reaches_no_further_than_the_log(self):
        (self.folder / "logs").mkdir()
        self.write("secret.png", figure(PINK))
        self.write("logs/lime.png", figure(LIME))
        scenario = duel("../secret.png")
        scenario["fighter_2"] = {**scenario["fighter_2"], "look": "lime.png"}
        replay = self.expect(0, "run", "--events", self.write("logs/duel.json", scenario)).stdout
        window = self.open(self.write("logs/duel.jsonl", replay), "--paused", "--size", "320x180", "--reduced-motion")
        window.press("n")
        window.wait_for_title("seed 2")
        self.assertNotIn(PINK, wait_for("the fighters", lambda: LIME in (shown := self.shows(window)) and shown))
        self.quit(window)


if __name__ == "__main__":
    main()
