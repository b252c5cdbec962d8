def count(grid, r, c):
    return sum(
        grid[i][j]
        for i in range(max(r - 1, 0), min(r + 2, len(grid)))
        for j in range(max(c - 1, 0), min(c + 2, len(grid[0])))
        if (i, j) != (r, c)
    )


def step(grid):
    from copy import deepcopy

    new = [row[:] for row in grid]
    r = 0
    while r < len(grid):
        c = 0
        while c < len(grid[0]):
            n = count(grid, r, c)
            new[r][c] = int(n == 3 or (n == 2 and grid[r][c] == 1))  # decides
            c += 1
        r += 1
    return deepcopy(new)
