# It writes each new cell into the board that it is still reading.
import sys

board = [line.split() for line in sys.stdin if line.strip()]
for y, row in enumerate(board):
    for x, cell in enumerate(row):
        arms = [(row[(x + d) % len(row)], board[(y + d) % len(board)][x]) for d in (-2, -1, 1, 2)]
        count = sum(pair.count("1") for pair in arms)
        if cell != "X":
            row[x] = "1" if count == 3 or (count == 2 and cell == "1") else "0"
    print(*row)
