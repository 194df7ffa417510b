// Sudoku as an exact cover, by Knuth's dancing links.
// Reads nine lines of nine digits with spaces between, 0 for a blank.
#include <array>
#include <deque>
#include <iostream>

// A 1 in the matrix of options and constraints, or the head of a constraint.
struct Node {
    Node* left = this;
    Node* right = this;
    Node* up = this;
    Node* down = this;
    Node* head = this;
    int size = 0;
    std::array<int, 3> option{};
};

std::array<std::array<int, 9>, 9> board;
Node root;
std::array<Node, 324> heads;
std::deque<Node> nodes;

void joinRow(Node* node, Node* first) {
    node->left = first->left;
    node->right = first;
    node->left->right = first->left = node;
}

void cover(Node* head) {
    head->left->right = head->right;
    head->right->left = head->left;
    for (Node* option = head->down; option != head; option = option->down) {
        for (Node* node = option->right; node != option; node = node->right) {
            node->up->down = node->down;
            node->down->up = node->up;
            node->head->size--;
        }
    }
}

void uncover(Node* head) {
    for (Node* option = head->up; option != head; option = option->up) {
        for (Node* node = option->left; node != option; node = node->left) {
            node->up->down = node->down->up = node;
            node->head->size++;
        }
    }
    head->left->right = head->right->left = head;
}

std::array<Node*, 4> constraints(int row, int col, int digit) {
    const int box = row / 3 * 3 + col / 3;
    return {&heads[row * 9 + col], &heads[80 + row * 9 + digit], &heads[161 + col * 9 + digit],
            &heads[242 + box * 9 + digit]};
}

void addOption(int row, int col, int digit) {
    Node* first = nullptr;
    for (Node* head : constraints(row, col, digit)) {
        Node* node = &nodes.emplace_back();
        first = first ? first : node;
        joinRow(node, first);
        node->option = {row, col, digit};
        node->head = node->down = head;
        node->up = head->up;
        node->up->down = head->up = node;
        head->size++;
    }
}

Node* smallestConstraint() {
    Node* best = root.right;
    for (Node* head = best; head != &root; head = head->right) {
        best = head->size < best->size ? head : best;
    }
    return best;
}

bool solve() { // @enter
    if (root.right == &root) {
        return true; // @succeed
    }
    Node* head = smallestConstraint(); // @choose
    cover(head);
    for (Node* chosen = head->down; chosen != head; chosen = chosen->down) { // @loop
        const auto [row, col, digit] = chosen->option;
        board[row][col] = digit; // @place
        for (Node* node = chosen->right; node != chosen; node = node->right) {
            cover(node->head);
        }
        if (solve()) {   // @call
            return true; // @pass
        }
        for (Node* node = chosen->left; node != chosen; node = node->left) {
            uncover(node->head);
        }
        board[row][col] = 0; // @erase
    }
    uncover(head);
    return false; // @fail
}

int main() {
    for (Node& head : heads) {
        joinRow(&head, &root);
    }
    for (int option = 0; option < 729; option++) {
        addOption(option / 81, option / 9 % 9, option % 9 + 1);
    }
    for (int row = 0; row < 9; row++) {
        for (int col = 0; col < 9; col++) {
            std::cin >> board[row][col];
            if (board[row][col] != 0) {
                for (Node* met : constraints(row, col, board[row][col])) {
                    cover(met);
                }
            }
        }
    }
    if (solve()) { // @begin
        for (int row = 0; row < 9; row++) {
            for (int col = 0; col < 9; col++) {
                std::cout << board[row][col] << (col < 8 ? ' ' : '\n');
            }
        }
    }
}
