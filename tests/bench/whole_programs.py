"""Times Sortie's programs beside Tiled's, on the same maps, in the current folder."""

import csv
import json
import mmap
import os
import shlex
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from rows import Row, beside, figure

Command = list[str | Path]

# A virtual machine's speed wavers from second to second, so short programs run for several.
TURNS = 7
RUNS = {"small": 9, "large": 1}

# Tiled's defaults, except that it asks no server for news or updates.
TILED_SETTINGS = "[Install]\nCheckForUpdates=false\nDisplayNews=false\n"


def fresh_environment() -> dict[str, str]:
    """No settings from the user or from an earlier run."""
    home = Path(tempfile.mkdtemp(dir=Path.cwd()))
    (home / "mapeditor.org").mkdir()
    (home / "mapeditor.org/tiled.conf").write_text(TILED_SETTINGS)
    folders = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "TMPDIR")
    return os.environ | {name: str(home) for name in folders} | {
        "QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}


class Bench:
    """The programs and their inputs."""

    def __init__(self, programs: Path, shared: Path, processor_time: bool) -> None:
        self.programs = programs
        self.shared = shared
        self.processor_time = processor_time
        self.sortie = programs / "sortie"
        self.largest_mission = self.file_with_most("red-alert", "objects")
        subprocess.run([sys.executable, shared / "bench/tiled-maps.py"], check=True)
        for size in ("small", "large"):
            subprocess.run([self.sortie, "convert", f"{size}.tmx", f"{size}.sortie.yaml"], check=True)

    def table(self, path: str) -> list[dict[str, str]]:
        with (self.shared / path).open() as file:
            return list(csv.DictReader(file, delimiter="\t"))

    def file_with_most(self, game: str, column: str) -> Path:
        rows = [row for row in self.table(f"corpus/{game}/expected.tsv") if row[column].isdigit()]
        return self.shared / "corpus" / game / max(rows, key=lambda row: int(row[column]))["file"]

    def milliseconds(self, command: Command, runs: int) -> float:
        subprocess.run(["hyperfine", "--shell=none", "--style=none", f"--runs={runs}", "--export-json=times.json",
                        shlex.join(map(str, command))], check=True, env=fresh_environment(), stdout=sys.stderr)
        result = json.loads(Path("times.json").read_text())["results"][0]
        return 1000 * (result["user"] + result["system"] if self.processor_time else result["median"])

    def race(self, work: str, ours: Command, theirs: Command, runs: int, rival: str = "Tiled") -> Row:
        return in_turns(work, lambda command: self.milliseconds(command, runs), ours, theirs, rival)


def in_turns(work: str, measure: Callable[[Command], float], ours: Command, theirs: Command, rival: str) -> Row:
    """Turns let a change in the machine's speed fall on both."""
    own, other = zip(*((measure(ours), measure(theirs)) for _ in range(TURNS)))
    return beside(work, statistics.median(own), statistics.median(other), "ms", rival)


def peak_mebibytes(command: Command) -> float:
    subprocess.run(["time", "--format=%M", "--output=peak.txt", *command], check=True, env=fresh_environment())
    return int(Path("peak.txt").read_text()) / 1024


def resave_rows(bench: Bench) -> list[Row]:
    def sortie(size: str) -> Command:
        return [bench.sortie, "convert", f"{size}.sortie.yaml", "out.sortie.yaml"]

    def as_tmx(size: str) -> Command:
        return [bench.sortie, "convert", f"{size}.tmx", "ours.tmx"]

    def tiled(size: str) -> Command:
        return ["tiled", "--export-map", f"{size}.tmx", "out.tmx"]

    mission = bench.milliseconds([bench.sortie, "convert", bench.largest_mission, "out.ini"], TURNS * RUNS["small"])
    return [
        *(bench.race(f"Open and re-save {size}, as YAML", sortie(size), tiled(size), runs) for size, runs in RUNS.items()),
        beside("The same, peak memory", peak_mebibytes(sortie("large")), peak_mebibytes(tiled("large")), "MiB", "Tiled"),
        *(bench.race(f"Open and re-save {size}, as TMX", as_tmx(size), tiled(size), runs) for size, runs in RUNS.items()),
        Row("Open and re-save the largest mission", figure(mission, "ms")),
    ]


def render_rows(bench: Bench) -> list[Row]:
    return [bench.race(f"Render {size} to BMP, {pixels} pixels a cell",
                       [bench.sortie, "render", f"{size}.sortie.yaml", "ours.bmp", "--scale", pixels],
                       ["tmxrasterizer", "--tilesize", pixels, f"{size}.tmx", "out.bmp"], RUNS[size], "tmxrasterizer")
            for size, pixels in (("small", "24"), ("large", "4"))]


class Screen:
    """A display of its own, whose pixels can be read."""

    WIDTH, HEIGHT = 1920, 1080

    def __enter__(self) -> "Screen":
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", ".",
             "-screen", "0", f"{self.WIDTH}x{self.HEIGHT}x24"], stdout=subprocess.PIPE, text=True)
        assert self.server.stdout
        self.display = ":" + self.server.stdout.readline().strip()
        with open("Xvfb_screen0", "rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        return self

    def __exit__(self, *_: object) -> None:
        self.server.terminate()
        self.server.wait()

    def yellow_samples(self) -> int:
        """Both maps have yellow tiles, and neither editor shows much yellow of its own."""
        start = len(self.pixels) - 4 * self.WIDTH * self.HEIGHT
        samples = (struct.unpack_from("BBB", self.pixels, start + 4 * (y * self.WIDTH + x))
                   for y in range(0, self.HEIGHT, 23) for x in range(0, self.WIDTH, 23))
        return sum(red > 190 and 160 < green < 210 and blue < 80 for blue, green, red in samples)


def processor_seconds(process: int) -> float:
    threads = Path(f"/proc/{process}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def launch_milliseconds(bench: Bench, screen: Screen, command: Command) -> float:
    # Tiled's labels hide its map, so there the tileset counts, which it shows no later.
    enough = 4 if command[0] == "tiled" else 20
    while screen.yellow_samples() > 0:
        time.sleep(0.01)
    environment = fresh_environment() | {"QT_QPA_PLATFORM": "xcb", "DISPLAY": screen.display}
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as editor:
        try:
            while screen.yellow_samples() < enough:
                if editor.poll() is not None or time.perf_counter() - start > 300:
                    sys.exit(f"{command[0]} drew no map.")
                time.sleep(0.01)
            return 1000 * (processor_seconds(editor.pid) if bench.processor_time else time.perf_counter() - start)
        finally:
            editor.kill()


def launch_rows(bench: Bench) -> list[Row]:
    with Screen() as screen:
        return [in_turns(f"Launch to a drawn map, {size}", lambda command: launch_milliseconds(bench, screen, command),
                         [bench.programs / "sortie-editor", f"{size}.sortie.yaml"],
                         ["tiled", "--new-instance", f"{size}.tmx"], "Tiled") for size in RUNS]
