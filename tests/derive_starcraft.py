#!/usr/bin/env python3
"""Packs StarCraft's terrain figures into resources/starcraft: tests/derive_starcraft.py TABLES

Each file is JSON, compressed as qUncompress reads it. core/games/starcraft/terrain/tileset.cpp
names the fields. Whatever follows from other figures is left out.
"""

import csv
import json
import struct
import sys
import zlib
from pathlib import Path

Row = dict[str, str]

TILESETS = ["badlands", "platform", "install", "ashworld", "jungle", "desert", "ice", "twilight"]
OUT = Path(__file__).resolve().parent.parent / "resources" / "starcraft"
LOOSE, DOODAD, JOINED = range(3)


def table(name: str) -> list[Row]:
    with open(Path(sys.argv[1]) / f"sc-{name}.tsv", encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def numbers(text: str) -> list[int]:
    return [int(part) for part in text.split(",") if part]


def pack(name: str, value: object) -> None:
    text = json.dumps(value, separators=(",", ":")).encode()
    (OUT / f"{name}.bin").write_bytes(struct.pack(">I", len(text)) + zlib.compress(text, 9))


def terrain_of_doodad(doodad: Row, types: list[Row]) -> int:
    """The game's own table of this is not known, so it goes by the doodad's category."""
    grounds = {row["name"]: row["type"] for row in types if row["kind"] == "flat"}
    category = doodad["category"]
    if category in grounds and doodad["ramp"] == doodad["remastered"] == "0":
        return int(grounds[category])
    if category in ("Bridges", "Coastal Cliff", "Tar Cliff"):
        lows = ("Space", "Tar", "Water") if category == "Bridges" else ("Tar", "Ice", "Water")
        ground = next(name for name in lows if name in grounds)
    else:
        ground = {
            "Cliff": "High Snow" if "High Snow" in grounds else "High Dirt",
            "Platform Wall": "High Platform",
            "Substructure Wall": "Floor",
            "Wall": "Roof",
        }.get(category, category.removesuffix(" Wall").removesuffix(" Ramps"))
    sides = [row for side in ("inner", "outer") for row in types if row[side] == grounds[ground]]
    return int(sides[0]["type"])


def terrain_of_loose(mask: Row, types: list[Row]) -> int:
    """The first ground of the same height."""
    height = 2 if mask["high"] != "0000" else 1 if mask["mid"] != "0000" else 0
    grounds = [row for row in types if row["kind"] == "flat" and row["walkable"] == "all"]
    return int(min(grounds, key=lambda row: abs(int(row["height"]) - height))["type"])


def packed_tileset(tileset: int, names: list[str]) -> dict[str, list[object]]:
    def rows(name: str) -> list[Row]:
        return [row for row in table(name) if int(row["tileset"]) == tileset]

    def name_number(name: str) -> int:
        if name not in names:
            names.append(name)
        return names.index(name)

    types, values, masks = rows("terrain-types"), rows("isom-values"), table("tile-masks")
    packed: dict[str, list[object]] = {key: [] for key in ("grounds", "borders", "doodads", "groups")}
    flat = [row for row in types if row["kind"] == "flat"]
    for row in sorted(flat, key=lambda row: int(row["palette_order"])):
        packed["grounds"].append([int(row["type"]), int(row["value"]), numbers(row["neighbours"]),
                                  name_number(row["name"]), int(row["height"]), int(row["default"])])
    for row in types:
        if row not in flat:
            packed["borders"].append([int(row["type"]), int(row["value"]), numbers(row["neighbours"]),
                                      int(row["outer"]), int(row["inner"])])
    packed["shapes"] = [
        [int(row["value"]), [int(row[f"link{slot}"]) for slot in range(8)],
         [int(row[f"id_{side}"]) for side in ("nw", "ne", "se", "sw")]] for row in values]

    standing_on: dict[int, int] = {}
    for row in rows("doodads"):
        first, height = int(row["first_group"]), int(row["height"])
        standing_on.update(dict.fromkeys(range(first, first + height), terrain_of_doodad(row, types)))
        packed["doodads"].append([int(row["doodad"]), name_number(row["category"]), first, int(row["width"]),
                                  height, int(row["flags"], 16), int(row["ramp"]), int(row["remastered"]),
                                  int(row["overlay"] or -1)])

    used = [0]
    for row in rows("tile-groups"):
        number, own = int(row["group"]), numbers(row["masks"])
        used += [mask for mask in dict.fromkeys(own) if mask not in used]
        if row["links"]:
            kind, terrain = JOINED, int(row["type"])
        else:
            kind = DOODAD if row["type"] == "1" else LOOSE
            terrain = standing_on.get(number) or terrain_of_loose(masks[max(own, key=bool, default=0)], types)
        joins = numbers(",".join((row["links"], row["stack_top"], row["stack_bottom"])))
        packed["groups"] += [0] * (number - len(packed["groups"]))
        packed["groups"].append([kind, terrain, int(row["flags"], 16), [used.index(mask) for mask in own], joins])
    packed["masks"] = [[int(masks[mask][part], 16) for part in ("walk", "mid", "high", "blocks_view", "ramp")]
                       for mask in used]
    return packed


def main() -> None:
    names: list[str] = []
    for tileset, name in enumerate(TILESETS):
        pack(name, packed_tileset(tileset, names))
    (OUT / "names.txt").write_text("".join(f"{name}\n" for name in names), encoding="utf-8")
    pack("pictures", {
        "sprites": [[row["grp"], int(row["directional"] or 0)] for row in table("sprites")],
        "units": [[row["grp"], int(row["directional"] or 0), int(row["turret"] or -1)] for row in table("unit-stats")],
    })


if __name__ == "__main__":
    main()
