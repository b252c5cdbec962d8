def count(grid, r, c):
    return sum(
        grid[i][j]
        for i in range(max(r - 1, 0), min(r + 2, len(grid)))
        for j in range(max(c - 1, 0), min(c + 2, len(grid[0])))
        if (i, j) != (r, c)
    )


class Board:
    """Its cells are a list of rows."""

    def __init__(self, cells):
        self.cells = cells
        self.next = [[0] * len(row) for row in cells]

    def __repr__(self):
        raise AssertionError("A trace must not call this.")

    def update(self, r, c):
        n = count(self.cells, r, c)
        if n == 3 or (n == 2 and self.cells[r][c]):  # decides
            self.next[r][c] = 1  # decides


def step(grid):
    board = Board(grid)
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            board.update(r, c)  # decides
    return board.next
