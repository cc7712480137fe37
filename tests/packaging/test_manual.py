"""Runs every command that the README and the manual show, in a fresh copy of the project with nothing beside it.

Each ```sh block is a script. A line that ends in `# exits 1` must do so. A window is closed as soon as it opens.
"""
import os
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from support.program import ROOT, main
from support.window import WindowCase

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
# `tools/test` builds everything, but this very test is among those that it would then run.
BRIEF_CTEST = f'#!/bin/bash\nexec "{shutil.which("ctest")}" "$@" --tests-regex "^cases$"\n'
# Building the player takes minutes and has its own stage of CI. Its bare shell does as well for writing a page.
BRIEF_BUILD_WEB = "#!/bin/bash\nmkdir -p build && cp client/page/shell/page.html build/player.html\n"


def blocks_of(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(encoding="utf-8"), re.M | re.S)


class Manual(WindowCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        home = Path(scratch.name)
        cls.copy = home / "ringside"
        shutil.copytree(
            ROOT,
            cls.copy,
            ignore=lambda folder, names: [
                name for name in names if folder == str(ROOT) and name.startswith(("build", ".git"))
            ],
        )
        (cls.copy / "tools/build-web").write_text(BRIEF_BUILD_WEB)
        (home / "bin").mkdir()
        (home / "bin/ctest").write_text(BRIEF_CTEST)
        (home / "bin/ctest").chmod(0o755)
        cls.environment = {
            **cls.environment,
            "HOME": str(home),
            "PATH": f"{home}/bin:{cls.copy}/build:{os.environ['PATH']}",
        }
        del cls.environment["PYTHONPATH"]

    def close_windows(self):
        subprocess.run(
            ["xdotool", "search", "--onlyvisible", "--name", "^Ringside", "windowfocus", "key", "ctrl+q"],
            env=self.environment,
            capture_output=True,
            check=False,
        )

    def run_script(self, script):
        script = re.sub(r"^(.*\S) +# exits 1\b.*$", r"{ \1; } && false || test $? = 1", script, flags=re.M)
        with tempfile.TemporaryFile("w+", errors="replace") as output:
            shell = subprocess.Popen(
                ["bash", "-e", "-c", script],
                cwd=self.copy,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
            while shell.poll() is None:
                self.close_windows()
                time.sleep(0.2)
            output.seek(0)
            text = output.read()
        self.assertEqual(shell.returncode, 0, f"{script}\n{text[-3000:]}")
        return text

    def test_1_every_command_runs(self):
        for page in PAGES:
            for script in blocks_of(page, "sh"):
                with self.subTest(page=page.name, script=script):
                    self.run_script(script)

    def test_2_a_sixth_rule_set_takes_one_folder_and_one_line(self):
        (source,) = blocks_of(ROOT / "docs" / "architecture.md", "c")
        (self.copy / "engine/rules/coin").mkdir()
        (self.copy / "engine/rules/coin/coin.c").write_text(source)
        table = self.copy / "engine/core/rule_sets.c"
        table.write_text(table.read_text().replace("X(column)", "X(column) X(coin)"))
        output = self.run_script(
            """
            tools/run new coin > coin.json
            ringside run coin.json --events | ringside verify - --json
            ringside sim coin.json -n 100 --json
            ringside export coin.json -o coin.png"""
        )
        self.assertIn('"ok":true', output)
        self.assertIn('"battles":100', output)

    def test_3_the_slurm_script_gives_shards_that_merge(self):
        (script,) = blocks_of(ROOT / "docs" / "simulating.md", "bash")
        (self.copy / "array.sh").write_text(re.sub(r"each=\d+", "each=500", script))
        output = self.run_script(
            """
            cp assets/battles/meter.json battle.json
            for task in 0 1; do SLURM_ARRAY_TASK_ID=$task SLURM_CPUS_PER_TASK=2 bash array.sh; done
            ringside sim --merge shard-*.json --json"""
        )
        self.assertIn('"battles":1000,', output)

    def test_4_every_link_leads_somewhere(self):
        for page in PAGES:
            for target in re.findall(r"\]\((?!https?:)([^)#]+)[^)]*\)", page.read_text(encoding="utf-8")):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")


if __name__ == "__main__":
    main()
