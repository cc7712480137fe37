"""Installs the build under a scratch prefix, and uses it as a user and as a programmer would."""
import os
import re
import shutil
import subprocess
from pathlib import Path

from support.program import PROGRAM, ROOT, RULE_SETS, Case, demo, main, parse_lines

BUILD = Path(PROGRAM).parent
EXAMPLE = ROOT / "docs" / "examples" / "embed"


class Installed(Case):
    def output_of(self, *command, **environment):
        result = subprocess.run(
            list(map(str, command)),
            cwd=self.folder,
            env={**os.environ, **environment},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout + result.stderr

    def install(self):
        """Installs, then moves the tree, since nothing in it may depend on its prefix."""
        self.output_of("cmake", "--install", BUILD, "--prefix", self.folder / "first")
        return (self.folder / "first").rename(self.folder / "moved")

    def check_program(self, prefix):
        def picture():
            battle = prefix / "share/ringside/battles/cards.json"
            self.output_of(prefix / "bin/ringside", "export", battle, "-o", "x.png", "--turn", 2, "--size", "320x180")
            return (self.folder / "x.png").read_bytes()

        self.assertEqual((prefix / "share/ringside/player.html").exists(), (ROOT / "build/player.html").exists())
        with_its_backdrops = picture()
        shutil.rmtree(prefix / "share/ringside/backdrops")
        self.assertNotEqual(picture(), with_its_backdrops, "it did not use the installed assets")

    def check_example(self, program):
        end = parse_lines(self.expect(0, "run", "--events", demo("meter")).stdout)[-1]
        last_line = self.output_of(program, demo("meter")).splitlines()[-1]
        self.assertEqual(last_line, f"winner {end['winner']} after {end['turns']} turns: {end['reason']}")

    def test_the_program_finds_its_own_assets(self):
        self.check_program(self.install())

    def test_the_deb_holds_a_working_program(self):
        self.output_of("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder / "out")
        (package,) = (self.folder / "out").glob("ringside_*.deb")
        self.assertIn("libsdl2", self.output_of("dpkg-deb", "--field", package, "Depends"))
        if shutil.which("lintian"):
            self.output_of("lintian", "--fail-on", "error", package)
        self.output_of("dpkg-deb", "--extract", package, self.folder / "root")
        self.assertTrue((self.folder / "root/usr/share/icons/hicolor/scalable/apps/ringside.svg").is_file())
        self.check_program(self.folder / "root/usr")

    def test_the_example_builds_with_the_cmake_package(self):
        self.output_of("cmake", "-S", EXAMPLE, "-B", "example", f"-DCMAKE_PREFIX_PATH={self.install()}")
        self.output_of("cmake", "--build", "example")
        self.check_example(self.folder / "example/embed")

    def test_the_example_and_each_header_build_with_pkg_config(self):
        prefix = self.install()
        (description,) = prefix.glob("**/pkgconfig/ringside.pc")
        flags = self.output_of("pkg-config", "--cflags", "--libs", "ringside", PKG_CONFIG_PATH=str(description.parent))
        strict = ["cc", "-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]
        self.output_of(*strict, EXAMPLE / "embed.c", "-o", "embed", *flags.split())
        self.check_example(self.folder / "embed")
        self.output_of(*strict, "-shared", "-fPIC", EXAMPLE / "embed.c", "-o", "plug-in.so", *flags.split())
        self.output_of(*strict, "-fsyntax-only", "-x", "c", f"-I{prefix}/include", *prefix.glob("include/ringside/*.h"))

    def test_a_mistyped_event_key_does_not_compile(self):
        for key, status in (("max_hp", 0), ("max_ph", 1)):
            source = self.write("key.c", f"#include <ringside/ringside.h>\nconst char *key = RS_KEY({key});\n")
            command = ["cc", "-fsyntax-only", f"-I{ROOT}/engine/include", source]
            self.assertEqual(subprocess.run(command, capture_output=True, check=False).returncode, status)

    def test_the_desktop_entry_is_valid(self):
        self.assertEqual(
            self.output_of("desktop-file-validate", self.install() / "share/applications/ringside.desktop"), ""
        )

    def test_the_man_page_has_every_command_and_option(self):
        page = self.output_of(
            "man", "--warnings", "-l", self.install() / "share/man/man1/ringside.1", LC_ALL="C", MANWIDTH="500"
        )
        self.assertNotIn("warning:", page)
        for command in re.findall(r"^  ([a-z]+) ", self.expect(0, "--help").stdout, re.M):
            self.assertIn(f"ringside {command}", page)
            for option in re.findall(r"^  (?:-\w, )?(--[a-z-]+)", self.expect(0, command, "--help").stdout, re.M):
                self.assertRegex(page, rf"{option}\b(?!-)")

    def test_bash_completes_commands_options_and_rule_sets(self):
        script = self.install() / "share/bash-completion/completions/ringside"

        def complete(*words):
            driver = 'source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
            driver += '_ringside "$1" "${!#}"; echo "${COMPREPLY[@]}"'
            return self.output_of("bash", "-c", driver, "bash", script, PROGRAM, *words).split()

        self.assertEqual(complete("ver"), ["verify"])
        self.assertEqual(complete("verify", "--aud"), ["--audit"])
        self.assertEqual(complete("new", ""), ["theme", *RULE_SETS])


if __name__ == "__main__":
    main()
