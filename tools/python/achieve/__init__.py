"""Verify, solve and check achievement games. docs/python.md is the manual.

Options are those of the commands, with _ for -: solve(game, fewest=True, time_limit=10).
"""

import ctypes
import json
import os
from typing import Any, Mapping, Optional, Sequence, Union

from . import _library
from ._library import Error, Handle, Option, c, encoded, text_of

__all__ = ["Error", "Game", "Result", "check", "solve", "verify"]

Path = Union[str, "os.PathLike[str]"]
Cell = Union[str, Sequence[int]]


def _plain(value: object) -> object:
    """What JSON lacks: sets, and other collections and numbers, such as NumPy's."""
    if isinstance(value, (set, frozenset)):
        return sorted(value, key=lambda item: (type(item).__name__, item))
    if isinstance(value, Game):
        return value.fields
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, range):
        return list(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise Error(f"a file cannot hold {value!r}; give text, numbers, lists and dictionaries")


def _read(call: Any, source: Union[Path, bytes, Mapping[str, Any]],
          options: Mapping[str, Option]) -> Handle:
    """JSON is YAML too."""
    if isinstance(source, Mapping):
        source = encoded(json.dumps({"format": 1, **source}, default=_plain, ensure_ascii=False))
    if isinstance(source, str) and "\n" in source:
        raise Error("text is taken for a path; give a file's contents as bytes, with .encode()")
    name, text = (None, source) if isinstance(source, bytes) else (encoded(os.fspath(source)), None)
    return _library.run(lambda settings: int(call(name, text, len(text or b""), settings)),
                        {**options, "json": True})


def _raise_for_fault(handle: Handle, name: Optional[str] = None) -> None:
    fault = c.achieve_result_error(handle.address).contents
    place = "".join(f"{part}:" for part in (name, fault.line, fault.column) if name and part)
    raise Error(f"{place} {fault.message.decode(errors='replace')}".strip(),
                c.achieve_result_status(handle.address), fault.line, fault.column)


class _Drawable:
    _handle: Handle

    def draw(self, form: str = "text", **options: Option) -> str:
        """The figures of `achieve show`, in the form "text", "svg", "tikz" or "html"."""
        drawing = _library.run(lambda settings: int(c.achieve_draw(self._handle.address, settings)),
                               {**options, "form": form}, self._handle)
        text = text_of(c.achieve_result_file, drawing.address)
        if text is None:
            _raise_for_fault(drawing)
        return text or ""

    def _repr_svg_(self) -> Optional[str]:
        """For Jupyter."""
        return self.draw("svg", depth=1) if c.achieve_result_game(self._handle.address) else None


class Game(_Drawable):
    """Its keywords are the keys under `game` in a file: Game(board={"hexagon": 5}, goal="Y")."""

    def __init__(self, **fields: Any):
        self.fields: dict[str, Any] = json.loads(json.dumps(fields, default=_plain))
        self._handle = _read(c.achieve_load_game, {"game": self.fields}, {})
        if not c.achieve_result_game(self._handle.address):
            _raise_for_fault(self._handle)

    def __repr__(self) -> str:
        return f"Game({', '.join(f'{key}={value!r}' for key, value in self.fields.items())})"


class Result(_Drawable):
    """Has the fields of the command's JSON as attributes, and all of them in `fields`."""

    def __init__(self, handle: Handle):
        self._handle = handle
        self.fields: dict[str, Any] = json.loads(
            text_of(c.achieve_result_output, handle.address) or "{}")
        self.status: int = c.achieve_result_status(handle.address)
        if self.status in (_library.BAD_INPUT, _library.CANNOT_WRITE) or not self.fields:
            _raise_for_fault(handle, self.fields.get("file"))
        self.verdict: str = self.fields["verdict"]
        self.moves: Optional[int] = self.fields.get("moves")

    def __getattr__(self, name: str) -> Any:
        try:
            return vars(self)["fields"][name]
        except KeyError:
            raise AttributeError(f"this result has no field {name!r}") from None

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self.fields})

    def __bool__(self) -> bool:
        """So that `if verify(path):` does not pass a refuted file."""
        return self.status == _library.OK

    def __repr__(self) -> str:
        return f"<achieve.Result: {self.verdict}{f', {self.moves} moves' if self.moves else ''}>"

    @property
    def certificate(self) -> Optional[str]:
        """The text that the kernel has accepted, if there is one."""
        return text_of(c.achieve_proof_certificate, c.achieve_result_proof(self._handle.address))

    @property
    def theorem(self) -> Optional[str]:
        proof = c.achieve_result_proof(self._handle.address)
        return str(c.achieve_proof_theorem(proof).decode()) if proof else None

    @property
    def strategy(self) -> Optional[str]:
        """The file that the option strategy=True asks for."""
        return text_of(c.achieve_result_file, self._handle.address)

    def next_move(self, *played: Cell, **options: Option) -> "Result":
        """What the proof does after these stones of both players, as `achieve query next` says."""
        words = [encoded(cell if isinstance(cell, str) else ",".join(map(str, cell)))
                 for cell in played]
        cells = (ctypes.c_char_p * len(words))(*words)
        return Result(_library.run(
            lambda settings: int(c.achieve_next_move(self._handle.address, cells, len(words),
                                                     settings)),
            {**options, "json": True}, self._handle))

    def save(self, database: Path = "achieve.db") -> None:
        """Files it in the store."""
        store, fault = ctypes.c_void_p(), _library.Diagnostic()
        fault.raise_unless_ok(c.achieve_store_open(encoded(os.fspath(database)), store, fault))
        try:
            with self._handle.lock:
                fault.raise_unless_ok(c.achieve_store_save(store, self._handle.address, fault))
        finally:
            c.achieve_store_close(store)


def verify(strategy: Union[Path, bytes, Mapping[str, Any]], **options: Option) -> Result:
    """Takes a file's path, its bytes, or its keys and values."""
    return Result(_read(c.achieve_verify_strategy, strategy, options))


def check(certificate: Union[Path, bytes], **options: Option) -> Result:
    """Takes a certificate's path, or its bytes."""
    return Result(_read(c.achieve_check_certificate, certificate, options))


def solve(game: Union[Game, Path, bytes], **options: Option) -> Result:
    """Takes a game, or a file's path or bytes. A "no win" is certified too, unless
    certify_bound=False."""
    loaded = game._handle if isinstance(game, Game) else _read(c.achieve_load_game, game, {})
    rules = c.achieve_result_game(loaded.address)
    if not rules:
        return Result(loaded)
    return Result(_library.run(lambda settings: int(c.achieve_solve_game(rules, settings)),
                               {"certify_bound": True, **options, "json": True}, loaded))
