#include "core/program/source/grid_literal.h"

#include "core/board/conflicts.h"
#include "core/program/source/edits.h"

namespace ninefold {
namespace {

/// A cell as the source spells it: 5, None, or the . of '.'.
using Spelling = std::string_view;

bool isGiven(Spelling cell) {
    return cell.size() == 1 && cell[0] >= '1' && cell[0] <= '9';
}

/// A number, a character, or a string that holds a row or a whole grid.
std::vector<Spelling> cellsInToken(const SourceTokens& tokens, int at) {
    const SourceToken& token = tokens[at];
    if (token.is("1") && tokens[at - 1].is("-")) {
        return {tokens.textOf(at - 1, at + 1)};
    }
    if ((token.kind == SourceToken::Kind::Number && token.text.size() == 1) ||
        token.isOneOf("None null")) {
        return {token.text};
    }
    std::vector<Spelling> cells;
    for (std::size_t i = 1; token.kind == SourceToken::Kind::String && i + 1 < token.text.size();
         ++i) {
        const char symbol = token.text[i];
        if ((symbol >= '0' && symbol <= '9') || symbol == '.' || symbol == '_' ||
            token.text.size() == 3) {
            cells.push_back(token.text.substr(i, 1));
        }
    }
    return cells.size() == 1 || cells.size() % unitSize == 0 ? cells : std::vector<Spelling>();
}

// The sizes in `int grid[9][9] = {` end at the `=`, but `new int[] {` may start each row.
bool mayLieBetweenCells(const SourceToken& token) {
    return token.isOneOf("[ ] { } ( ) , + - . new int char toCharArray list");
}

bool replaceIfPuzzle(const std::vector<Spelling>& cells, const Grid& grid, std::string_view source,
                     Edits& edits) {
    const auto blank = std::ranges::find_if_not(cells, isGiven);
    if (cells.size() != cellCount || blank == cells.end()) {
        return false;
    }
    Grid written;
    for (const Cell cell : allCells) {
        if (const Spelling text = cells[cell.index()]; isGiven(text)) {
            written.set(cell, Digit(text[0] - '0'));
        }
    }
    // Tables of box numbers or of scores are 9x9 too.
    if (written.isEmpty() || hasConflict(written)) {
        return false;
    }
    for (const Cell cell : allCells) {
        const Spelling text = cells[cell.index()];
        edits.replace(text.data() - source.data(), text.size(),
                      grid[cell] ? std::string(1, grid[cell]->symbol()) : std::string(*blank));
    }
    return true;
}

} // namespace

std::optional<std::string> withGridLiteral(const SourceTokens& tokens, const Grid& grid) {
    Edits edits;
    bool isFound = false;
    std::vector<Spelling> cells;
    for (int at = 0; at <= tokens.size(); ++at) {
        const std::vector<Spelling> more = cellsInToken(tokens, at);
        cells.insert(cells.end(), more.begin(), more.end());
        if (cells.size() >= cellCount || (more.empty() && !mayLieBetweenCells(tokens[at]))) {
            isFound |= replaceIfPuzzle(cells, grid, tokens.source(), edits);
            cells.clear();
        }
    }
    return isFound ? std::optional(std::move(edits).appliedTo(tokens.source())) : std::nullopt;
}

} // namespace ninefold
