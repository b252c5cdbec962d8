def count(grid, r, c):
    return sum(
        grid[i][j]
        for i in range(max(r - 1, 0), min(r + 2, len(grid)))
        for j in range(max(c - 1, 0), min(c + 2, len(grid[0])))
        if (i, j) != (r, c)
    )


def step(grid):
    new = []
    for r in range(len(grid)):
        row = []
        for c in range(len(grid[0])):
            n = count(grid, r, c)
            row.append(1 if n == 3 or (n == 2 and grid[r][c]) else 0)  # decides
        new.append(row)
    return new
