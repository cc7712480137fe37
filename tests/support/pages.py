"""What the tests of pages share: taking one apart, and a battle with art of its own."""
import base64
import json
import re
import zlib
from pathlib import Path

from PIL import Image

from support.program import ROOT, demo, parse_lines, ringside

HOSTILE = '</script><script>window.broken = 1</script><!--slot files--> "&amp;'
NOTO_CJK = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
SHELL = ROOT / "client/page/shell/page.html"  # stands in for the player where none need run


def element_text(html, name):
    return re.search(rf'<script type="[^"]+" id="{name}">(.*?)</script>', html, re.S)[1]


def manifest_of(page):
    return json.loads(element_text(page.read_text(encoding="utf-8"), "manifest"))


def files_in(page):
    """The bytes of each file that a page holds, by its path there."""
    rest = memoryview(zlib.decompress(base64.b64decode(element_text(page.read_text(encoding="utf-8"), "files"))))
    files = {}
    for file in manifest_of(page)["files"]:
        size = file["size"]
        files[file["path"]], rest = bytes(rest[:size]), rest[size:]
    return files


def own_names(page):
    """The names of those that are not stock art or fonts."""
    return sorted(path.rpartition("/")[2] for path in files_in(page) if not path.startswith(("/assets/", "/fonts/")))


def events_of(path, *more):
    return parse_lines(ringside("run", path, "--events", *more).stdout)


def as_replay(events):
    return "".join(json.dumps(event) + "\n" for event in events)


def party(title="A skirmish", names=(), **more):
    """The `party` demo, renamed."""
    scenario = {**events_of(demo("party"))[0]["scenario"], "title": title, "seed": 5, **more}
    for fighter, name in zip(scenario["fighters"], names):
        fighter["name"] = name
    return scenario


def wrong_replay(rules):
    """A replay with one amount changed, and the line that it is on."""
    events = events_of(demo(rules))
    index = [i for i, event in enumerate(events) if event["type"] == "damage"][2]
    events[index]["amount"] += 1
    return as_replay(events), index + 1


def paint(path, colour):
    path.parent.mkdir(parents=True, exist_ok=True)
    picture = Image.new("RGBA", (64, 96))
    picture.paste(colour, (8, 8, 56, 96))
    picture.save(path)
