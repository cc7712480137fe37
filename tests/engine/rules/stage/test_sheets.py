"""Scenarios that draw on sheets: our own set, as written and as spreadsheets save it again."""
import csv
import io
import json
import re
import shutil

from support.program import ROOT, Case, main, parse_lines

SHEETS = ROOT / "tests" / "fixtures" / "sheets"
QUARRY = json.loads((SHEETS / "quarry.json").read_text(encoding="utf-8"))


def resaved(text, change=lambda cell: cell, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows([change(cell) for cell in line.split(",")] for line in text.splitlines())
    return out.getvalue()


def decimal_comma(cell):
    return re.sub(r"^(\d+)\.(\d+)$", r"\1,\2", cell)


SAVINGS = {
    "quotes": lambda text: resaved(text, quoting=csv.QUOTE_ALL).encode("utf-8-sig"),
    "semicolons": lambda text: resaved(text, decimal_comma, delimiter=";").encode(),
    "quoted decimal commas": lambda text: resaved(text, decimal_comma).encode(),
    "UTF-16 with tabs": lambda text: resaved(text, delimiter="\t").encode("utf-16"),
    "title": lambda text: ("Balance, second draft\n\n" + text).encode(),
    "1200.0": lambda text: resaved(text, lambda cell: cell + ".0" if cell.isdigit() else cell).encode(),
    "columns reversed": lambda text: "\n".join(",".join(line.split(",")[::-1]) for line in text.splitlines()).encode(),
    "later names": lambda text: text.replace("_option", "_additional").encode(),
}


class Sheets(Case):
    def setUp(self):
        super().setUp()
        self.restore()

    def restore(self):
        shutil.copytree(SHEETS, self.folder, dirs_exist_ok=True)

    def play(self, status=0, **changes):
        return self.expect(status, "run", "--events", self.write("s.json", {**QUARRY, **changes}))

    def resolved(self, **changes):
        return parse_lines(self.play(**changes).stdout)[0]["scenario"]

    def test_a_stage_is_written_out(self):
        scenario = self.resolved()
        self.assertFalse({"tables", "stage"} & set(scenario))
        self.assertEqual(scenario["turn_limit"], 60)
        self.assertEqual([scenario["hero"][stat] for stat in ("hp", "atk", "spd")], [2064, 170, 88])
        self.assertEqual([[m["count"] for m in w["monsters"]] for w in scenario["waves"]], [[2], [1, 1, 1, 2], [1]])
        boss = scenario["waves"][2]["monsters"][0]
        self.assertEqual((boss["name"], boss["element"], boss["skills"]), ("돌 거인", "land", [8003, 8004]))
        self.assertEqual(boss["atk"], 115)  # in doubles, 4.6 * 25 falls short of it
        self.assertEqual(boss["boost"], {"hp": 1250, "atk": 40, "def": 15, "cri": 0, "hit": 10, "spd": 25})
        self.assertEqual({s["id"]: s["buffs"] for s in scenario["skills"]},
                         {8001: [], 8002: [], 8003: [9001, 9002], 8004: [9003]})

    def test_the_scenario_outranks_the_sheets(self):
        own = {"id": 8001, "kind": "buff", "buffs": [9004, 9001]}
        result = self.play(turn_limit=5, hero={**QUARRY["hero"], "HP": 77}, skills=[own],
                           buffs=[{"id": 9500, "stat": "cri", "add": 1, "duration": 1}])
        start, spawn = parse_lines(result.stdout)[:2]
        skills = {skill["id"]: skill["buffs"] for skill in start["scenario"]["skills"]}
        self.assertEqual((start["scenario"]["turn_limit"], spawn["hp"]), (5, 77))
        self.assertEqual((skills[8001], skills[8004]), ([9001], [9003, 9500]))
        self.assertIn("buff 9004 is dropped", result.stderr)

    def test_the_arena_reads_only_the_sheets_that_it_needs(self):
        (self.folder / "StageSheet.csv").unlink()
        self.assertEqual(self.resolved(mode="arena", stage=None, rival={"level": 3})["rival"]["hp"], 1291)

    def test_sheets_may_sit_in_the_games_subfolders(self):
        clean = self.play().stdout
        for folder, pattern in (("Character", "Char*.csv"), ("Skill", "*Skill*.csv"), ("WorldAndStage", "Stage*.csv")):
            (self.folder / folder).mkdir()
            for sheet in list(self.folder.glob(pattern)):
                sheet.rename(self.folder / folder / sheet.name)
        self.assertEqual(self.play().stdout, clean)

    def test_resaved_sheets_give_the_same_battle(self):
        clean = self.play().stdout
        for name, save in SAVINGS.items():
            with self.subTest(name):
                for sheet in SHEETS.glob("*.csv"):
                    self.write(sheet.name, save(sheet.read_text(encoding="utf-8")))
                result = self.play()
                self.assertEqual((result.stdout, result.stderr), (clean, ""))

    def test_faults_name_the_sheet_and_the_line(self):
        for sheet, old, new, message in (
            ("StageSheet", "turn_limit", "limit", 'StageSheet.csv:1: the header has no column "turn_limit"'),
            ("StageSheet", "1250", "lots", 'StageSheet.csv:3: hp_option: "lots" is not a number'),
            ("StageWaveSheet", "7003", "7004", "StageWaveSheet.csv:3: monster1_id: unknown monster 7004"),
            ("StageWaveSheet", "2,3,", "2,1,", "StageWaveSheet.csv:4: wave: wave 1 of stage 2 has two rows"),
            ("StageWaveSheet", "15,2,", "15,10,", "StageWaveSheet.csv:5: wave: a wave holds 1 to 12 monsters, not 13"),
            ("CharacterSheet", "_7004", "7001", "CharacterSheet.csv:5: id: 7001 has two rows"),
            ("CharacterSheet", "2.6", "99999999999999", "CharacterSheet.csv:6: hp: at level 26"),
            ("EnemySkillSheet", "8004", "8005", "EnemySkillSheet.csv:5: skill_id: unknown skill 8005"),
            ("SkillSheet", "Heal,Self", "Heal,Enemy", "SkillSheet.csv:4: skill_target_type"),
            ("SkillSheet", "Fire", "Fyre", 'did you mean "fire"'),
            ("StatBuffSheet", "-30", "-10001", "StatBuffSheet.csv:4: modify_value"),
        ):
            with self.subTest(message):
                self.restore()
                self.write(f"{sheet}.csv", (SHEETS / f"{sheet}.csv").read_text(encoding="utf-8").replace(old, new))
                self.assertIn(message, self.play(2).stderr)

    def test_what_is_absent_is_named(self):
        self.assertIn("no waves for stage 3", self.play(2, stage=3).stderr)
        self.assertIn("no row for stage 4", self.play(2, stage=4).stderr)
        self.assertIn("there is no folder", self.play(2, tables="elsewhere").stderr)
        self.assertIn("unknown skill 5", self.play(2, hero={"equipment": [{"slot": "ring", "skill": 5}]}).stderr)
        (self.folder / "SkillBuffSheet.csv").unlink()
        self.assertIn("SkillBuffSheet.csv is not in", self.play(2).stderr)


if __name__ == "__main__":
    main()
