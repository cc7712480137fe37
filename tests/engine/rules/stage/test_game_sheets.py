"""Every stage of two releases of Nine Chronicles, where their sheets are at hand."""
import re

from support.program import OTHERS_DATA, Case, main, ringside

# Strong enough to meet the later waves of most stages.
HERO = {"level": 300, "hp": 10**9, "atk": 10**6, "hit": 10**6, "spd": 10**4}
NAMED_CAUSE = re.compile(r"unknown monster|unknown skill|has two rows|has no row for stage")


class GameSheets(Case):
    def play_every_stage(self, release, expected_played, expected_refused):
        tables = OTHERS_DATA / release
        if not tables.is_dir():
            self.skipTest(f"the sheets of {release} are absent")
        rows = (tables / "StageWaveSheet.csv").read_text(encoding="utf-8").splitlines()
        stages = sorted({int(row.split(",")[0]) for row in rows if row[:1].isdigit()})
        files = [self.write(f"{stage}.json", {"rules": "stage", "tables": str(tables), "stage": stage, "hero": HERO})
                 for stage in stages]
        result = ringside("run", "--events", *files)
        played = result.stdout.count('{"type":"end"')
        refusals = [line for line in result.stderr.splitlines() if NAMED_CAUSE.search(line)]
        self.assertEqual(played + len(refusals), len(stages), result.stderr)
        self.assertEqual((played, len(refusals)), (expected_played, expected_refused), result.stderr)

    def test_september_2022(self):
        self.play_every_stage("stage", 270, 0)

    def test_a_later_release(self):
        self.play_every_stage("stage-later", 520, 0)


if __name__ == "__main__":
    main()
