# Prints a random board and its generations, without end. Its table of neighbors has a mistake.
import random
import time

SIDE = 10
NEIGHBORS = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (-1, -1)]


def next_cell(board, x, y):
    count = sum(board[(y + dy) % SIDE][(x + dx) % SIDE] for dx, dy in NEIGHBORS)
    return int(count == 3 or (count == 2 and board[y][x] == 1))


random.seed(1)
board = [[int(random.random() < 0.5) for x in range(SIDE)] for y in range(SIDE)]
while True:
    for row in board:
        print(*row)
    print()
    board = [[next_cell(board, x, y) for x in range(SIDE)] for y in range(SIDE)]
    time.sleep(0.2)
