def step(grid):
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            n = 0
            for i in (r - 1, r, r + 1):
                for j in (c - 1, c, c + 1):
                    try:
                        if i >= 0 and j >= 0:
                            n += grid[i][j] & 1
                    except IndexError:
                        pass
            if n == 3 or (n == 4 and grid[r][c]):  # decides
                grid[r][c] |= 2  # decides
    for row in grid:
        for c in range(len(row)):
            row[c] >>= 1
