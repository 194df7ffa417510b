# Sudoku as an exact cover, by Knuth's dancing links.
# Reads nine lines of nine digits with spaces between, 0 for a blank.
from typing import Iterator, Optional

board = [[int(word) for word in input().split()] for _ in range(9)]


class Node:
    """A 1 in the matrix of options and constraints, or the head of a constraint."""

    def __init__(self, head: Optional["Node"] = None) -> None:
        self.left = self.right = self.up = self.down = self
        self.head = head or self
        self.size = 0
        self.option = (0, 0, 0)

    def ring(self, way: str) -> Iterator["Node"]:
        node = getattr(self, way)
        while node is not self:
            yield node
            node = getattr(node, way)

    def join_row(self, first: "Node") -> None:
        self.left, self.right = first.left, first
        self.left.right = first.left = self


def cover(head: Node) -> None:
    head.left.right, head.right.left = head.right, head.left
    for option in head.ring("down"):
        for node in option.ring("right"):
            node.up.down, node.down.up = node.down, node.up
            node.head.size -= 1


def uncover(head: Node) -> None:
    for option in head.ring("up"):
        for node in option.ring("left"):
            node.up.down = node.down.up = node
            node.head.size += 1
    head.left.right = head.right.left = head


def constraints(row: int, col: int, digit: int) -> list[Node]:
    units = [row, 9 + col, 18 + row // 3 * 3 + col // 3]
    return [heads[row * 9 + col]] + [heads[80 + unit * 9 + digit] for unit in units]


def add_option(row: int, col: int, digit: int) -> None:
    nodes = [Node(head) for head in constraints(row, col, digit)]
    for node in nodes:
        node.option = (row, col, digit)
        node.join_row(nodes[0])
        node.up, node.down = node.head.up, node.head
        node.up.down = node.head.up = node
        node.head.size += 1


def solve() -> bool:  # @enter
    if root.right is root:
        return True  # @succeed
    head = min(root.ring("right"), key=lambda each: each.size)  # @choose
    cover(head)
    for chosen in head.ring("down"):  # @loop
        row, col, digit = chosen.option
        board[row][col] = digit  # @place
        for node in chosen.ring("right"):
            cover(node.head)
        if solve():  # @call
            return True  # @pass
        for node in chosen.ring("left"):
            uncover(node.head)
        board[row][col] = 0  # @erase
    uncover(head)
    return False  # @fail


root = Node()
heads = [Node() for _ in range(324)]
cells = [(r, c) for r in range(9) for c in range(9)]
for each in heads:
    each.join_row(root)
for r, c in cells:
    for d in range(1, 10):
        add_option(r, c, d)
for r, c in cells:
    if board[r][c]:
        for met in constraints(r, c, board[r][c]):
            cover(met)
if solve():  # @begin
    for line in board:
        print(*line)
