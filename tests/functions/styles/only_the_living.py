def count(grid, r, c):
    return sum(
        grid[i][j]
        for i in range(max(r - 1, 0), min(r + 2, len(grid)))
        for j in range(max(c - 1, 0), min(c + 2, len(grid[0])))
        if (i, j) != (r, c)
    )


def step(grid):
    new = [[0 for _ in row] for row in grid]
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            n = count(grid, r, c)
            if n == 3 or (n == 2 and grid[r][c]):  # decides
                new[r][c] = 1  # decides
    return new
