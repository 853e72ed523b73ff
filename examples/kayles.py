#!/usr/bin/env python3
"""Finds a winning move in Kayles, and the period that makes huge rows easy."""

import libnim

game = libnim.Game("kayles")
rows = [10**18, 12345]
print("win:" if game.wins(rows) else "loss:", game.best_move(rows))
print(game.period())
print("values:", game.values(12))
