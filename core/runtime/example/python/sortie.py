"""<sortie/sortie.h> through ctypes. SORTIE_LIBRARY names the library, unless the system finds it."""

from __future__ import annotations

import ctypes
import os
from collections.abc import Iterator
from ctypes import POINTER, Structure, c_char_p, c_double, c_int, c_uint64, c_void_p
from types import SimpleNamespace
from typing import Any

PLAYING, WON, LOST, DRAWN = range(4)


class Value(Structure):
    _fields_ = [("name", c_char_p), ("value", c_char_p)]


class Values(Structure):
    _fields_ = [("items", POINTER(Value)), ("count", c_int)]


class Texts(Structure):
    _fields_ = [("items", POINTER(c_char_p)), ("count", c_int)]


class Event(Structure):
    _fields_ = [("frame", c_int), ("kind", c_char_p), ("line", c_char_p), ("data", Values)]


class Tile(Structure):
    _fields_ = [("sheet", c_char_p), ("index", c_int), ("flips", c_int), ("is_above", c_int),
                ("properties", Values)]


class Object(Structure):
    _fields_ = [("id", c_int), ("name", c_char_p), ("type", c_char_p), ("house", c_char_p),
                ("x", c_double), ("y", c_double), ("health", c_int), ("facing", c_int),
                ("picture", Tile), ("properties", Values), ("handle", c_char_p)]


class Prompt(Structure):
    _fields_ = [("is_shop", c_int), ("speaker", c_char_p), ("text", c_char_p), ("key", c_char_p),
                ("portrait", Tile), ("options", Texts)]


class State(Structure):
    _fields_ = [("frame", c_int), ("frames_per_second", c_int), ("outcome", c_int),
                ("floor", c_char_p), ("width", c_int), ("height", c_int), ("variables", Values),
                ("messages", Texts), ("objects", POINTER(Object)), ("object_count", c_int),
                ("prompt", POINTER(Prompt))]


usual = "libsortie.dll" if os.name == "nt" else "libsortie.so.2"
library = ctypes.CDLL(os.environ.get("SORTIE_LIBRARY", usual))
for name, answer, *arguments in [
    ("error", c_char_p),
    ("load", c_void_p, c_char_p, c_uint64),
    ("free", None, c_void_p),
    ("step", c_int, c_void_p),
    ("send", c_int, c_void_p, c_char_p),
    ("holds", c_int, c_void_p, c_char_p),
    ("next_event", POINTER(Event), c_void_p),
    ("get_state", POINTER(State), c_void_p),
    ("get_tiles", c_int, c_void_p, c_int, c_int, POINTER(POINTER(Tile))),
    ("get_properties", POINTER(Values), c_void_p, c_char_p),
    ("save", c_char_p, c_void_p),
    ("restore", c_int, c_void_p, c_char_p),
]:
    function = getattr(library, "sortie_" + name)
    function.restype, function.argtypes = answer, arguments


class Error(Exception):
    def __init__(self) -> None:
        super().__init__(library.sortie_error().decode())


def checked(answer: int) -> int:
    if answer < 0:
        raise Error()
    return answer


def copied(value: Any) -> Any:
    """As Python's own values, since the library's last only until its next call."""
    if isinstance(value, Values):
        return {item.name.decode(): item.value.decode() for item in value.items[: value.count]}
    if isinstance(value, Texts):
        return [item.decode() for item in value.items[: value.count]]
    if not isinstance(value, Structure):
        return value.decode() if isinstance(value, bytes) else value
    fields = {field[0]: copied(getattr(value, field[0])) for field in value._fields_}
    if isinstance(value, State):
        fields["objects"] = [copied(each) for each in value.objects[: value.object_count]]
        fields["prompt"] = copied(value.prompt.contents) if value.prompt else None
    return SimpleNamespace(**fields)


class Game:
    """Events, states and tiles have the members of the structures above."""

    def __init__(self, path: str, seed: int = 1) -> None:
        self.handle = library.sortie_load(path.encode(), seed)
        if not self.handle:
            raise Error()

    def close(self) -> None:
        library.sortie_free(self.handle)
        self.handle = None

    def step(self) -> int:
        return checked(library.sortie_step(self.handle))

    def send(self, command: str) -> bool:
        return checked(library.sortie_send(self.handle, command.encode())) == 1

    def holds(self, condition: str) -> bool:
        return checked(library.sortie_holds(self.handle, condition.encode())) == 1

    def events(self) -> Iterator[SimpleNamespace]:
        while event := library.sortie_next_event(self.handle):
            yield copied(event.contents)

    def state(self) -> SimpleNamespace:
        return copied(library.sortie_get_state(self.handle).contents)

    def tiles(self, x: int, y: int) -> list[SimpleNamespace]:
        first = POINTER(Tile)()
        count = checked(library.sortie_get_tiles(self.handle, x, y, ctypes.byref(first)))
        return [copied(tile) for tile in first[:count]]

    def properties(self, name: str = "") -> dict[str, str]:
        values = library.sortie_get_properties(self.handle, name.encode())
        if not values:
            raise Error()
        return copied(values.contents)

    def save(self) -> str:
        return library.sortie_save(self.handle).decode()

    def restore(self, saved: str) -> None:
        checked(library.sortie_restore(self.handle, saved.encode()))
