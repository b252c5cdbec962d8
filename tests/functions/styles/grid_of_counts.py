def count(grid, r, c):
    return sum(
        grid[i][j]
        for i in range(max(r - 1, 0), min(r + 2, len(grid)))
        for j in range(max(c - 1, 0), min(c + 2, len(grid[0])))
        if (i, j) != (r, c)
    )


def step(grid):
    counts = [[count(grid, r, c) for c in range(len(grid[0]))] for r in range(len(grid))]
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            grid[r][c] = int((grid[r][c], counts[r][c]) in [(1, 2), (1, 3), (0, 3)])  # decides
