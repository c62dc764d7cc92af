"""The calls of achieve.h, and how one is run so that Ctrl-C stops it."""

import ctypes
import threading
from concurrent.futures import ThreadPoolExecutor
from ctypes import POINTER, c_bool, c_char_p, c_int, c_size_t, c_void_p
from pathlib import Path
from typing import Any, Callable, Mapping, NoReturn, Optional, Union

Option = Union[bool, int, float, str, Path, None]

OK, REFUTED, BAD_INPUT, UNKNOWN, CANNOT_WRITE = range(5)


class Error(Exception):
    """Bad input, or a file that cannot be written. `status` is the command's exit code."""

    def __init__(self, message: str, status: int = BAD_INPUT, line: int = 0, column: int = 0):
        super().__init__(message)
        self.status, self.line, self.column = status, line, column


class Diagnostic(ctypes.Structure):
    _fields_ = [("line", c_int), ("column", c_int), ("message", ctypes.c_char * 640)]

    def raise_unless_ok(self, status: int) -> None:
        if status != OK:
            raise Error(self.message.decode(errors="replace"), status, self.line, self.column)


Progress = ctypes.CFUNCTYPE(c_bool, c_void_p, c_void_p)
_READS_FILE = (c_void_p, c_char_p, c_char_p, c_size_t, c_void_p)
_GIVES_TEXT = (c_void_p, c_void_p, POINTER(c_size_t))
# Each call's result, and then its arguments.
_CALLS: dict[str, tuple[Any, ...]] = {
    "settings_new": (c_void_p,),
    "settings_free": (None, c_void_p),
    "set": (c_int, c_void_p, c_char_p, c_char_p, POINTER(Diagnostic)),
    "set_progress": (None, c_void_p, Progress, c_void_p),
    "result_free": (None, c_void_p),
    "result_status": (c_int, c_void_p),
    "result_error": (POINTER(Diagnostic), c_void_p),
    "result_game": (c_void_p, c_void_p),
    "result_proof": (c_void_p, c_void_p),
    "result_file": _GIVES_TEXT,
    "result_output": _GIVES_TEXT,
    "proof_certificate": _GIVES_TEXT,
    "proof_theorem": (c_char_p, c_void_p),
    "load_game": _READS_FILE,
    "verify_strategy": _READS_FILE,
    "check_certificate": _READS_FILE,
    "solve_game": (c_void_p, c_void_p, c_void_p),
    "draw": (c_void_p, c_void_p, c_void_p),
    "next_move": (c_void_p, c_void_p, POINTER(c_char_p), c_int, c_void_p),
    "store_open": (c_int, c_char_p, POINTER(c_void_p), POINTER(Diagnostic)),
    "store_save": (c_int, c_void_p, c_void_p, POINTER(Diagnostic)),
    "store_close": (None, c_void_p),
}

c = ctypes.CDLL(str(Path(__file__).with_name("libachieve.shared")))
for _name, (_result, *_arguments) in _CALLS.items():
    _call = getattr(c, f"achieve_{_name}")
    _call.restype, _call.argtypes = _result, _arguments


def encoded(text: object) -> bytes:
    try:
        data = text if isinstance(text, bytes) else str(text).encode(errors="surrogateescape")
    except UnicodeEncodeError as fault:
        raise Error(f"{text!r} is not Unicode text; remove its surrogates") from fault
    if b"\0" in data:
        raise Error(f"{text!r} holds a NUL character; remove it")
    return data


def text_of(call: Callable[..., Optional[int]], handle: Optional[int]) -> Optional[str]:
    length = c_size_t()
    start = call(handle, ctypes.byref(length)) if handle else None
    return ctypes.string_at(start, length.value).decode(errors="replace") if start else None


class Handle:
    """Owns an achieve_result. It and those made from it take turns, through one lock."""

    def __init__(self, address: int, lock: "threading.RLock"):
        self.address, self.lock, self.free = address, lock, c.achieve_result_free

    def __reduce__(self) -> NoReturn:
        raise TypeError("a game or a result cannot be copied or pickled; pass on its `fields`")

    def __del__(self) -> None:
        with self.lock:
            self.free(self.address)


def run(call: Callable[[int], int], options: Mapping[str, Option],
        parent: Optional[Handle] = None) -> Handle:
    """`call` takes the settings. It runs on a thread of its own, since Python handles a signal only
    on the main one, and only outside C."""
    if options.get("certificate"):
        raise Error("no call writes a certificate; write the result's `certificate` to a file")
    lock = parent.lock if parent else threading.RLock()
    stop = threading.Event()
    progress = Progress(lambda _progress, _context: not stop.is_set())

    def work() -> Handle:
        settings, fault = c.achieve_settings_new(), Diagnostic()
        if not settings:
            raise MemoryError
        try:
            for name, value in options.items():
                if value is not None:
                    text = encoded(str(value).lower() if isinstance(value, bool) else value)
                    fault.raise_unless_ok(
                        c.achieve_set(settings, encoded(name.replace("_", "-")), text, fault))
            c.achieve_set_progress(settings, progress, None)
            with lock:
                return Handle(call(settings), lock)
        finally:
            c.achieve_settings_free(settings)

    with ThreadPoolExecutor(1) as thread:
        try:
            return thread.submit(work).result()
        finally:
            stop.set()
