"""Outside a platform/ folder, the product includes only standard C and the libraries that every port has."""
import re
import unittest

from support.program import ROOT, main

STANDARD = ("assert ctype errno float inttypes limits locale math setjmp stdalign stdarg stdatomic stdbool stddef "
            "stdint stdio stdlib stdnoreturn string")
LIBRARIES = r"SDL(_(?!syswm)[a-z]+)?|cJSON|cjson/.*|csv|expat|fribidi|hb(-.*)?|sodium(/.*)?|utf8proc|zlib|sndfile"
PROCESSOR = r"[a-z]*intrin|wasm_simd128|arm_neon"
PORTABLE = re.compile(rf"({STANDARD.replace(' ', '|')}|{LIBRARIES}|{PROCESSOR})\.h")


def includes(pattern):
    """Yields the file and the header of each matching include outside the platform/ folders."""
    for folder in ("engine", "client", "tools"):
        for path in sorted((ROOT / folder).rglob("*.[ch]")):
            name = path.relative_to(ROOT)
            if "platform" not in name.parts:
                for header in re.findall(rf"^\s*#\s*include\s*{pattern}", path.read_text(encoding="utf-8"), re.M):
                    yield str(name), header


class Headers(unittest.TestCase):
    def test_system_headers_are_only_under_platform(self):
        found = list(includes("<(.+?)>"))
        self.assertGreater(len(found), 100)
        self.assertEqual([pair for pair in found if not PORTABLE.fullmatch(pair[1])], [])

    def test_nothing_reaches_behind_the_layer(self):
        self.assertEqual(list(includes(r'"(platform/(?:native\.h|.+/.+))"')), [])

    def test_the_public_headers_do_not_need_it(self):
        self.assertEqual([pair for pair in includes('"(platform/.+)"') if pair[0].startswith("engine/include/")], [])


if __name__ == "__main__":
    main()
