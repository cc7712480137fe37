"""What goes into a page, and what stays out. The bare shell stands in for the player, so no toolchain is needed."""
import gzip
import io
import os
import re
import unittest
from html.parser import HTMLParser

from PIL import ImageFont

from support.pages import (
    HOSTILE, NOTO_CJK, SHELL, as_replay, events_of, files_in, manifest_of, own_names, paint, party, wrong_replay
)
from support.program import ROOT, Case, demo, main


class Parsed(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(page.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.texts.append(data)


def letters_in(fonts, letters):
    """Those that some font draws otherwise than a code that no font has."""
    faces = [ImageFont.truetype(io.BytesIO(font), 24, layout_engine=ImageFont.Layout.BASIC) for font in fonts]
    return "".join(
        letter for letter in letters
        if any(bytes(face.getmask(letter)) != bytes(face.getmask("\U0010ffff")) for face in faces)
    )


class Contents(Case):
    def setUp(self):
        super().setUp()
        os.environ["RINGSIDE_PLAYER"] = str(SHELL)
        self.page = self.folder / "page.html"

    def export(self, *arguments, **options):
        self.expect(0, "export", *arguments, "-o", self.page, **options)

    def assert_tells_no_path(self):
        everything = self.page.read_bytes() + b"".join(files_in(self.page).values())
        for secret in (self.folder.name, str(ROOT), "private"):
            self.assertNotIn(secret.encode(), everything.replace(b"private use", b""))

    def test_text_stays_text(self):
        battle = self.write('<b>"x.json', party(HOSTILE, [HOSTILE[:40]]))
        self.export(battle, battle)
        page = Parsed(self.page)
        self.assertEqual(page.tags.count("script"), Parsed(SHELL).tags.count("script"))
        self.assertIn(HOSTILE, page.texts)
        self.assertEqual(manifest_of(self.page)["views"][0]["files"], ['<b>"x.json'])

    def test_the_log_is_there_as_text(self):
        self.export(demo("meter"))
        texts = Parsed(self.page).texts
        for line in self.expect(0, "run", demo("meter")).stdout.splitlines():
            self.assertIn(line.strip(), texts)

    def test_only_the_files_in_use_go_in(self):
        home = self.folder / "private"
        for name in ("art/hero.png", "art/unused.png", "art/beside.png", "far/foe.png"):
            paint(home / name, "red")
        (home / "battles").mkdir()
        figures = {"maren": "art/hero.png", "rimeback": str(home / "far/foe.png"), "nobody": "art/unused.png"}
        theme = self.write("private/theme.json", {"figures": figures})
        scenario = party()
        scenario["fighters"][1]["look"] = "../art/beside.png"
        self.write("private/battles/notes.txt", "secret")
        self.export(self.write("private/battles/fight.json", scenario), "--theme", theme)
        self.assertEqual(own_names(self.page), ["beside.png", "fight.json", "foe.png", "hero.png", "theme.json"])
        self.assert_tells_no_path()

    def test_of_an_overlay_only_what_is_named_goes_in(self):
        (self.folder / "figures").mkdir()
        knight = (ROOT / "assets/figures/knight.svg").read_bytes()
        for name in ("captain", "unreleased", "slime"):
            self.write(f"figures/{name}.svg", knight)
        scenario = party()
        scenario["fighters"][0]["look"] = "captain"
        self.export(self.write("fight.json", scenario), env={**os.environ, "RINGSIDE_ASSETS": str(self.folder)})
        knights = [path for path, data in files_in(self.page).items() if data == knight]
        self.assertIn("/overlay/figures/captain.svg", knights)
        self.assertEqual({path.rpartition("/")[2] for path in knights}, {"captain.svg", "knight.svg", "slime.svg"})

    def test_a_scenario_brings_its_sheets(self):
        self.export(ROOT / "tests/fixtures/sheets/quarry.json")
        self.assertIn("SkillSheet.csv", own_names(self.page))

    def test_a_log_cannot_bring_a_file_from_outside_its_folder(self):
        paint(self.folder / "secret.png", "red")
        (self.folder / "logs").mkdir()
        events = events_of(demo("party"))
        events[1]["look"] = "../secret.png"
        self.export(self.write("logs/log.jsonl", as_replay(events)))
        self.assertEqual(own_names(self.page), ["log.jsonl"])

    def fonts_for(self, *names):
        self.export(self.write("named.json", party(names=names)))
        return [data for path, data in files_in(self.page).items() if path.startswith("/fonts/")]

    def test_fonts_hold_only_what_the_text_needs(self):
        # Inter has all four letters, so the machine's other fonts do not matter. The first two always go in.
        self.assertEqual(letters_in(self.fonts_for(), "aжəʒ"), "aж")
        self.assertEqual(letters_in(self.fonts_for("Zərifə"), "aжəʒ"), "aжə")

    def test_the_main_faces_stay_small(self):
        # The fallback faces are left out, since they are whichever the machine has.
        self.export(self.write("plain.json", party()))
        sizes = [len(data) for path, data in files_in(self.page).items() if re.match("/fonts/[0-4]/", path)]
        self.assertEqual(len(sizes), 5)
        self.assertLess(sum(sizes), 900_000)

    @unittest.skipUnless(NOTO_CJK.exists(), "needs Noto's CJK fonts")
    def test_a_korean_name_adds_little(self):
        korean = self.fonts_for("김하늘")
        self.assertEqual(letters_in(korean, "김하늘박"), "김하늘")
        self.assertLess(sum(map(len, korean)) - sum(map(len, self.fonts_for())), 100_000)

    def test_each_battle_of_a_file_is_listed(self):
        both = as_replay(events_of(demo("meter")) + events_of(demo("cards")))
        self.export(self.write("both.jsonl.gz", gzip.compress(both.encode())), demo("stage"))
        views = manifest_of(self.page)["views"]
        self.assertEqual([view["command"][1:] for view in views], [["--battle", "1"], ["--battle", "2"], []])
        self.assertEqual(own_names(self.page), ["both.jsonl.gz", "stage.json"])

    def test_a_piped_log_keeps_its_line_numbers(self):
        self.export("-", input="\n\n" + self.expect(0, "run", demo("meter"), "--events").stdout)
        (log,) = [data for path, data in files_in(self.page).items() if path.endswith(".jsonl")]
        self.assertTrue(log.startswith(b'\n\n{"type":"start"'))

    def test_a_report_holds_only_the_wrong_battles(self):
        (self.folder / "private/runs").mkdir(parents=True)
        replay, line = wrong_replay("meter")
        self.write("private/runs/wrong.jsonl", replay)
        self.write("private/runs/right.jsonl", as_replay(events_of(demo("party"))))
        self.write("private/runs/broken.jsonl", '{"type": "start"}\nnot JSON\n{}\n')
        self.expect(2, "verify", self.folder / "private/runs", "-o", self.page)
        self.assertEqual(own_names(self.page), ["wrong.jsonl"])
        self.assertEqual(manifest_of(self.page)["views"][0]["moment"], ["--line", str(line), "--paused"])
        self.assertLessEqual(
            {"runs/wrong.jsonl", "runs/right.jsonl", "runs/broken.jsonl"}, set(Parsed(self.page).texts)
        )
        self.assert_tells_no_path()

    def test_a_report_with_no_fault_has_no_player(self):
        self.expect(0, "verify", self.write("right.jsonl", as_replay(events_of(demo("party")))), "-o", self.page)
        self.assertNotIn("script", Parsed(self.page).tags)
        self.assertIn("1 passed, 0 wrong", self.page.read_text())

    def test_refusals_leave_the_old_page(self):
        self.page.write_text("old")
        for arguments, cause in (
            ([demo("meter"), "--fps", 9], "--fps"),
            ([demo("meter"), "--turn", 999], "past the end"),
            ([demo("meter"), self.folder / "none.json"], "none.json"),
            ([self.page], "own log"),
        ):
            self.assertIn(cause, self.expect(2, "export", *arguments, "-o", self.page).stderr)
        self.assertIn(
            "only a page", self.expect(2, "export", demo("meter"), demo("party"), "-o", self.folder / "a.png").stderr
        )
        self.assertIn(".html", self.expect(2, "verify", demo("meter"), "-o", self.folder / "a.jsonl").stderr)
        os.environ["RINGSIDE_PLAYER"] = str(self.folder / "none.html")
        self.assertIn("tools/build-web", self.expect(3, "export", demo("meter"), "-o", self.page).stderr)
        self.assertEqual(self.page.read_text(), "old")


if __name__ == "__main__":
    main()
