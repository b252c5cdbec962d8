def count(grid, r, c):
    return sum(
        grid[i][j]
        for i in range(max(r - 1, 0), min(r + 2, len(grid)))
        for j in range(max(c - 1, 0), min(c + 2, len(grid[0])))
        if (i, j) != (r, c)
    )


def step(grid):
    return [
        [
            int(count(grid, r, c) == 3 or (cell and count(grid, r, c) == 2))  # decides
            for c, cell in enumerate(row)
        ]
        for r, row in enumerate(grid)
    ]
