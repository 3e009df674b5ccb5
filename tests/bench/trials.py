"""Times `sortie trial`, in the current folder."""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

from rows import Row, beside, figure
from whole_programs import Bench, Command, fresh_environment

HALF_AN_HOUR = 30 * 60 * 15
WIN_AND_LOSE = (b"1", b"2")
ACTION_FIELDS = (10, 14)


def endless(mission: Path) -> Path:
    """A copy whose triggers neither win nor lose, so that every run lasts."""
    lines, section = [], b""
    for line in mission.read_bytes().splitlines():
        section = line.strip().lower() if line.startswith(b"[") else section
        fields = line.split(b",")
        if section == b"[trigs]" and len(fields) > max(ACTION_FIELDS):
            line = b",".join(b"0" if place in ACTION_FIELDS and field in WIN_AND_LOSE else field
                             for place, field in enumerate(fields))
        if section != b"[digest]":
            lines.append(line)
    copy = Path(mission.name)
    copy.write_bytes(b"\r\n".join(lines))
    return copy


def trial(bench: Bench, mission: Path, runs: int, threads: int, frames: int = HALF_AN_HOUR) -> tuple[float, float]:
    """Its seconds, and its peak memory in MiB."""
    command: Command = ["time", "--format=%M", "--output=peak.txt", bench.sortie, "trial", mission, "--json",
                        f"--runs={runs}", f"--frames={frames}", f"--threads={threads}"]
    start = time.perf_counter()
    output = subprocess.run(command, check=True, env=fresh_environment(), capture_output=True).stdout
    seconds = time.perf_counter() - start
    if json.loads(output)["outcomes"]["unfinished"] != runs:
        sys.exit(f"Some runs of {mission} ended early.")
    return seconds, int(Path("peak.txt").read_text()) / 1024


def trial_rows(bench: Bench) -> list[Row]:
    speeds = bench.table("oracle/speed.tsv")
    timed = max(speeds, key=lambda row: int(row["objects_at_start"]))
    mission = endless(bench.shared / "corpus/red-alert" / timed["file"])

    # One core and two take turns, so that a change in the machine's speed falls on both.
    turns = [(trial(bench, mission, 100, 1)[0], trial(bench, mission, 100, 2)[0]) for _ in range(3)]
    gain = statistics.median(one / two for one, two in turns)
    few, many = (trial(bench, mission, runs, 2, HALF_AN_HOUR // 10)[1] for runs in (100, 1000))
    return [
        Row("A trial on two cores against one", f"{gain:.2f}×"),
        beside(f"100 half-hour runs of {mission.name}", statistics.median(two for _, two in turns),
               100 * HALF_AN_HOUR / int(timed["frames_per_cpu_second"]), "s", "the game"),
        Row("100 half-hour runs of the largest mission",
            figure(trial(bench, endless(bench.largest_mission), 100, 2)[0], "s")),
        Row("Peak memory of a trial: 100 runs, 1,000 runs", f"{figure(few, 'MiB')}, {figure(many, 'MiB')}"),
    ]
