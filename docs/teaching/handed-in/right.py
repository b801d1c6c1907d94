# One generation on the cross, with walls.
import sys

CROSS = [(d, 0) for d in (-2, -1, 1, 2)] + [(0, d) for d in (-2, -1, 1, 2)]
board = [line.split() for line in sys.stdin if line.strip()]
height, width = len(board), len(board[0])


def next_cell(x, y):
    if board[y][x] == "X":
        return "X"
    count = sum(board[(y + dy) % height][(x + dx) % width] == "1" for dx, dy in CROSS)
    return "1" if count == 3 or (count == 2 and board[y][x] == "1") else "0"


for y in range(height):
    print(*(next_cell(x, y) for x in range(width)))
