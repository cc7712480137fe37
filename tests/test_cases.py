"""Plays the battles with known answers in tests/cases/."""
import json

from support.program import OTHERS_DATA, ROOT, Case, main, parse_lines


def same(got, wanted):
    """JSON equality, in which 16.0 is 16 but true is not 1."""
    if isinstance(got, list) and isinstance(wanted, list):
        return len(got) == len(wanted) and all(map(same, got, wanted))
    if isinstance(got, dict) and isinstance(wanted, dict):
        return got.keys() == wanted.keys() and all(same(got[key], wanted[key]) for key in got)
    return isinstance(got, bool) == isinstance(wanted, bool) and got == wanted


def rows_of(events, expectation):
    types = expectation["type"] if isinstance(expectation["type"], list) else [expectation["type"]]
    where = expectation.get("where", {})
    return [
        [event.get(field) for field in expectation["fields"]]
        for event in events
        if event["type"] in types and all(same(event.get(key), value) for key, value in where.items())
    ]


class KnownAnswers(Case):
    def check(self, cases):
        paths = [self.write(f"{number}.json", case["scenario"]) for number, case in enumerate(cases)]
        battles = []
        for event in parse_lines(self.expect(0, "run", "--events", *paths).stdout):
            if event["type"] == "start":
                battles.append([])
            battles[-1].append(event)
        self.assertEqual(len(battles), len(cases))
        for case, events in zip(cases, battles):
            for expectation in case["expect"]:
                rows, wanted = rows_of(events, expectation), expectation["rows"]
                if expectation.get("prefix"):
                    rows = rows[: len(wanted)]
                with self.subTest(case["name"]):
                    self.assertTrue(same(rows, wanted), f"{json.dumps(expectation)}\ngot {json.dumps(rows)}")

    def check_folder(self, folder):
        files = sorted(folder.glob("*.jsonl"))
        self.assertTrue(files)
        for path in files:
            self.check(parse_lines(path.read_text(encoding="utf-8")))

    def test_our_cases(self):
        self.check_folder(ROOT / "tests" / "cases")

    def test_cases_made_from_other_peoples_files(self):
        folder = OTHERS_DATA.parent / "cases"
        if not folder.is_dir():
            self.skipTest("other people's files are absent")
        self.check_folder(folder)

    def test_stage_battles_as_the_game_plays_them(self):
        if not (OTHERS_DATA / "stage-runs").is_dir():
            self.skipTest("other people's files are absent")
        self.check_folder(OTHERS_DATA / "stage-runs")


if __name__ == "__main__":
    main()
