# Sudoku by backtracking: singles first, and a guess only when there is none.
# Reads nine lines of nine digits with spaces between, 0 for a blank.
Cell = tuple[int, int]

board = [[int(word) for word in input().split()] for _ in range(9)]
cells = [(r, c) for r in range(9) for c in range(9)]
rows = [[(r, c) for c in range(9)] for r in range(9)]
cols = [[(r, c) for r in range(9)] for c in range(9)]
boxes = [[(r, c) for r, c in cells if r // 3 * 3 + c // 3 == b] for b in range(9)]


def candidates(row: int, col: int) -> list[int]:
    peers = rows[row] + cols[col] + boxes[row // 3 * 3 + col // 3]
    used = {board[r][c] for r, c in peers}
    return [digit for digit in range(1, 10) if digit not in used]


def choose() -> tuple[Cell, list[int]]:
    domains = {(r, c): candidates(r, c) for r, c in cells if board[r][c] == 0}
    for cell, digits in domains.items():
        if len(digits) == 1:  # A naked single.
            return cell, digits
    for unit in rows + cols + boxes:
        for digit in range(1, 10):
            places = [cell for cell in unit if digit in domains.get(cell, [])]
            if len(places) == 1:  # A hidden single.
                return places[0], [digit]
    return min(domains.items(), key=lambda item: len(item[1]))


def solve() -> bool:  # @enter
    if all(map(all, board)):
        return True  # @succeed
    (row, col), options = choose()  # @choose
    for digit in options:  # @loop
        board[row][col] = digit  # @place
        if solve():  # @call
            return True  # @pass
        board[row][col] = 0  # @erase
    return False  # @fail


if solve():  # @begin
    for line in board:
        print(*line)
