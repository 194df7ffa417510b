# Sudoku by backtracking with forward checking: a digit must leave each peer one.
# Reads nine lines of nine digits with spaces between, 0 for a blank.
board = [[int(word) for word in input().split()] for _ in range(9)]
blanks = [(r, c) for r in range(9) for c in range(9) if board[r][c] == 0]


def peers(row: int, col: int) -> list[tuple[int, int]]:
    top, left = row // 3 * 3, col // 3 * 3
    lines = [(row, i) for i in range(9)] + [(i, col) for i in range(9)]
    return lines + [(top + i // 3, left + i % 3) for i in range(9)]


def candidates(row: int, col: int) -> list[int]:
    used = {board[r][c] for r, c in peers(row, col)}
    return [digit for digit in range(1, 10) if digit not in used]


def forward_check(row: int, col: int) -> bool:
    return all(board[r][c] or candidates(r, c) for r, c in peers(row, col))


def solve(index: int) -> bool:  # @enter
    if index == len(blanks):
        return True  # @succeed
    row, col = blanks[index]  # @choose
    options = candidates(row, col)
    for digit in options:  # @loop
        board[row][col] = digit  # @place
        if forward_check(row, col):  # @check
            if solve(index + 1):  # @call
                return True  # @pass
        board[row][col] = 0  # @erase
    return False  # @fail


if solve(0):  # @begin
    for line in board:
        print(*line)
