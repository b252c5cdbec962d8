def count(grid, r, c):
    return sum(
        grid[i][j]
        for i in range(max(r - 1, 0), min(r + 2, len(grid)))
        for j in range(max(c - 1, 0), min(c + 2, len(grid[0])))
        if (i, j) != (r, c)
    )


def places(grid):
    for r, row in enumerate(grid):
        for c in range(len(row)):
            yield r, c


def step(grid):
    old = [list(row) for row in grid]
    for r, c in places(grid):
        match old[r][c], count(old, r, c):
            case (1, 2) | (_, 3):
                grid[r][c] = 1  # decides
            case _:
                grid[r][c] = 0  # decides
