#!/usr/bin/env python3
"""tower.py SCENARIO [SCRIPT]: a game for the terminal. With an input script, it prints the trace."""

import sys
from pathlib import Path
from types import SimpleNamespace

import sortie

LONGEST_WAIT = 9000
STEPS = {"w": (0, -1), "a": (-1, 0), "s": (0, 1), "d": (1, 0)}
GROUND = {"brick-wall": "##", "flagstones": "  ", "carpet": "..", "grass": "  ", "lava": "~~"}


def print_trace(game: sortie.Game) -> None:
    for event in game.events():
        if event.line:
            print(event.line)


def play_script(game: sortie.Game, script: str) -> None:
    delay = 0  # Waiting puts off all later lines.
    for line in script.splitlines():
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        frame, command = line.split(maxsplit=1)
        while game.state().frame < int(frame) + delay and game.step() == sortie.PLAYING:
            pass
        if command.startswith("wait-until "):
            wait_until(game, command.removeprefix("wait-until "))
            delay = game.state().frame - int(frame)
        else:
            game.send(command)
    for _ in range(LONGEST_WAIT):
        game.step()
    print_trace(game)


def wait_until(game: sortie.Game, condition: str) -> None:
    for _ in range(LONGEST_WAIT):
        if game.holds(condition) or game.step() != sortie.PLAYING:
            return


def hero_cell(state: SimpleNamespace) -> tuple[int, int]:
    heroes = [each for each in state.objects if each.type == "hero"]
    return (int(heroes[0].x), int(heroes[0].y)) if heroes else (0, 0)


def draw(game: sortie.Game) -> None:
    def sign(x: int, y: int) -> str:
        name = "".join(tile.sheet for tile in game.tiles(x, y)[-1:])
        return "@ " if (x, y) == hero_cell(state) else GROUND.get(name, name[:2].ljust(2))

    state = game.state()
    for y in range(state.height):
        print("".join(sign(x, y) for x in range(state.width)))
    print(", ".join(f"{name} {value}" for name, value in state.variables.items()))
    for event in game.events():
        if event.kind in ("item", "buy"):
            print(f"+{event.data['amount']} {event.data['item']}")
        elif event.kind == "battle":
            print(f"-{event.data['amount']} health")
    if prompt := state.prompt:
        print(f"{prompt.speaker}: {prompt.text}" if prompt.text else "Shop")
        for number, option in enumerate(prompt.options, 1):
            print(f"  {number}. {option}")


def play_by_keys(game: sortie.Game) -> None:
    print("Type w, a, s or d to walk, a number to choose, nothing to go on, save or load.")
    saved = game.save()
    while game.step() == sortie.PLAYING:
        wait_until(game, "turn")
        draw(game)
        if game.state().outcome != sortie.PLAYING:
            return
        typed = input("> ").strip()
        x, y = hero_cell(game.state())
        if typed == "save":
            saved = game.save()
        elif typed == "load":
            game.restore(saved)
        elif typed in STEPS:
            game.send(f"walk {max(x + STEPS[typed][0], 0)},{max(y + STEPS[typed][1], 0)}")
        else:
            game.send(f"choose {typed[:2]}" if typed.isdigit() else "continue")


def main(arguments: list[str]) -> int:
    try:
        game = sortie.Game(arguments[0])
        if len(arguments) > 1:
            play_script(game, Path(arguments[1]).read_text(encoding="utf-8-sig"))
        else:
            play_by_keys(game)
    except (sortie.Error, EOFError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0 if game.state().outcome == sortie.WON else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if len(sys.argv) > 1 else __doc__)
