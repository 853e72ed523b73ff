#!/usr/bin/env python3
"""Finds a winning move in Kayles through ctypes. The argument, if any, is the library's path."""

import sys
from ctypes import CDLL, POINTER, Structure, byref
from ctypes import c_bool, c_char_p, c_size_t, c_uint64, c_void_p


class Config(Structure):
    _fields_ = [("heaps", POINTER(c_uint64)), ("count", c_size_t)]


class Move(Structure):
    _fields_ = [("index", c_size_t), ("part_count", c_size_t), ("parts", c_uint64 * 8)]


lib = CDLL(sys.argv[1] if len(sys.argv) > 1 else "libnim.so.1")
lib.nim_status_text.restype = c_char_p


def check(status: int) -> None:
    if status != 0:
        sys.exit(lib.nim_status_text(status).decode())


rules, solver, move, wins = c_void_p(), c_void_p(), Move(), c_bool()
heaps = (c_uint64 * 2)(10**18, 12345)
check(lib.nim_rules_parse(b"kayles", 0, None, byref(rules), None))
check(lib.nim_solver_new(rules, None, byref(solver)))
check(lib.nim_optimal_move(solver, Config(heaps, len(heaps)), byref(move), byref(wins)))
print("win:" if wins else "loss:", heaps[move.index], "to", move.parts[: move.part_count])
lib.nim_solver_free(solver)
lib.nim_rules_free(rules)
