#!/usr/bin/env python3
"""Draws the art of the Deeplight demo into assets/themes/deeplight, with its sheets in Aseprite's format."""
import json
import sys
from pathlib import Path

sys.dont_write_bytecode = True

import diver  # noqa: E402
import eel  # noqa: E402
import scenery  # noqa: E402
from pixels import Picture  # noqa: E402

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "themes" / "deeplight"
MILLISECONDS = 130


def in_rows(rows: list[list[Picture]]) -> Picture:
    width, height = rows[0][0].width, rows[0][0].height
    sheet = Picture(width * max(map(len, rows)), height * len(rows))
    for down, row in enumerate(rows):
        for across, frame in enumerate(row):
            sheet.paste(frame, across * width, down * height)
    return sheet


def save_sheet(name: str, animations: dict[str, list[Picture]]) -> None:
    frames: list[str] = []
    tags = []
    for down, (tag, row) in enumerate(animations.items()):
        tags.append(json.dumps({"name": tag, "from": len(frames), "to": len(frames) + len(row) - 1}))
        for across, frame in enumerate(row):
            box = {"x": across * frame.width, "y": down * frame.height, "w": frame.width, "h": frame.height}
            frames.append(json.dumps({"filename": f"{tag} {across}", "frame": box, "duration": MILLISECONDS}))
    in_rows(list(animations.values())).save(FOLDER / f"{name}.png")
    line = ",\n  "
    (FOLDER / f"{name}.json").write_text(
        f'{{"frames": [\n  {line.join(frames)}],\n'
        f' "meta": {{"image": "{name}.png", "frameTags": [\n  {line.join(tags)}]}}}}\n')


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    save_sheet("diver", diver.animations())
    save_sheet("eel", eel.animations())
    for name, effect in (("ink-cloud", scenery.ink), ("flare", scenery.flare)):
        in_rows([[effect((frame + 0.5) / 10) for frame in range(10)]]).save(FOLDER / f"{name}.png")
    for name, picture in {"wreck": scenery.backdrop(), "logo": scenery.logo(), **scenery.icons()}.items():
        picture.save(FOLDER / f"{name}.png")


if __name__ == "__main__":
    main()
