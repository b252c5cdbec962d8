def step(grid):
    width = len(grid[0]) + 2
    old = [[0] * width] + [[0] + row + [0] for row in grid] + [[0] * width]
    new = [[0] * width for _ in old]
    for r in range(1, len(old) - 1):
        for c in range(1, width - 1):
            n = sum(sum(row[c - 1 : c + 2]) for row in old[r - 1 : r + 2]) - old[r][c]
            new[r][c] = int(n == 3 or (n == 2 and old[r][c] == 1))  # decides
    return [row[1:-1] for row in new[1:-1]]
