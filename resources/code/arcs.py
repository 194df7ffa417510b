# Sudoku by backtracking that keeps the arcs consistent, with AC-3.
# Reads nine lines of nine digits with spaces between, 0 for a blank.
from collections import deque

Cell = tuple[int, int]
Domains = dict[Cell, set[int]]

board = [[int(word) for word in input().split()] for _ in range(9)]
cells = [(r, c) for r in range(9) for c in range(9)]
peers = {
    (row, col): [
        (r, c) for r, c in cells if (r, c) != (row, col)
        and (r == row or c == col or (r // 3, c // 3) == (row // 3, col // 3))
    ] for row, col in cells
}


def arcs_to(cell: Cell) -> list[tuple[Cell, Cell]]:
    return [((r, c), cell) for r, c in peers[cell] if board[r][c] == 0]


def ac3(domains: Domains, arcs: list[tuple[Cell, Cell]]) -> bool:
    queue = deque(arcs)
    while queue:
        cell, peer = queue.popleft()
        if len(domains[peer]) == 1 and domains[peer] <= domains[cell]:  # @revise
            domains[cell] = domains[cell] - domains[peer]  # @remove
            if not domains[cell]:
                return False
            queue.extend(a for a in arcs_to(cell) if a[0] != peer)
    return True


def solve(domains: Domains) -> bool:  # @enter
    empty = [(r, c) for r, c in domains if board[r][c] == 0]
    if not empty:
        return True  # @succeed
    row, col = min(empty, key=lambda cell: len(domains[cell]))  # @choose
    options = sorted(domains[row, col])
    for digit in options:  # @loop
        board[row][col] = digit  # @place
        reduced = domains | {(row, col): {digit}}
        if ac3(reduced, arcs_to((row, col))):  # @check
            if solve(reduced):  # @call
                return True  # @pass
        board[row][col] = 0  # @erase
    return False  # @fail


start = {
    (row, col): set(range(1, 10)) - {board[r][c] for r, c in peers[row, col]}
    for row, col in cells if board[row][col] == 0
}
every_arc = [arc for cell in start for arc in arcs_to(cell)]
if all(start.values()) and ac3(start, every_arc) and solve(start):  # @begin
    for line in board:
        print(*line)
