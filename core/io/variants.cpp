#include "core/io/variants.h"

#include "core/io/read_error.h"
#include "core/solver/solver.h"

#include <QRegularExpression>

#include <algorithm>

namespace ninefold {

namespace {

using namespace Qt::StringLiterals;

struct KnownVariant {
    /// For the message; with none, the words that were found.
    const char* name;
    /// In a key or a kind, and before "Sudoku" in a caption.
    const char* english;
    /// Only in a key or a kind.
    const char* key;
    /// Before the word for Sudoku in Chinese, Korean or Japanese.
    const char* eastern;
};

// The first five are in the order of Variant.
constexpr std::array<KnownVariant, 6> known{{
    {QT_TRANSLATE_NOOP("Variant", "killer"), "killer", "cage(?!border)", "杀手|殺手|킬러|キラー"},
    {QT_TRANSLATE_NOOP("Variant", "jigsaw"), "jigsaw|irregular", "zones|^regions?$",
     "锯齿|鋸齒|不规则|不規則|异形|직소|직쏘|지그소|불규칙|ジグソー|幾何学"},
    {QT_TRANSLATE_NOOP("Variant", "diagonal"), "diagonal", R"(x[ _-]?sudoku|sudoku[ _-]?x\b)",
     R"(对角线?|對角線?|대각선?|対角線|(?<![a-z])x)"},
    {"Sukaku", "sukaku", "sukaku", "(?!)"},
    {QT_TRANSLATE_NOOP("Variant", "Latin square"), "(?!)", "(?!)", "(?!)"},
    {nullptr, "anti-?k(?:night|ing)|thermo|windoku|hyper|samurai|kenken", "crossword",
     "窗口|温度计|无马|無馬|武士|사무라이|하이퍼|サムライ"},
}};

using Patterns = std::array<QRegularExpression, known.size()>;

/// In `form`, %1, %2 and %3 are a variant's English, key and eastern words.
Patterns patternsOf(const QString& form) {
    Patterns patterns;
    std::ranges::transform(known, patterns.begin(), [&](const KnownVariant& variant) {
        return QRegularExpression(QString(form)
                                      .replace("%1", variant.english)
                                      .replace("%2", variant.key)
                                      .replace("%3", variant.eastern),
                                  QRegularExpression::CaseInsensitiveOption);
    });
    return patterns;
}

void refuseFirstMatch(const Patterns& patterns, const QString& text) {
    for (std::size_t i = 0; i < known.size(); ++i) {
        if (const QRegularExpressionMatch match = patterns[i].match(text); match.hasMatch()) {
            refuse(Fault::Variant, 0,
                   known[i].name ? known[i].name
                                 : match.captured(match.lastCapturedIndex()).toLower());
        }
    }
}

bool isRegionMap(const Grid& grid) {
    if (!grid.isFull()) {
        return false;
    }
    std::array<int, unitSize> sizes{};
    int equalNeighbours = 0;
    for (const Cell cell : allCells) {
        ++sizes[grid[cell]->value() - 1];
        equalNeighbours += cell.column() > 0 && grid[cell] == grid[Cell(cell.index() - 1)] ? 1 : 0;
        equalNeighbours +=
            cell.row() > 0 && grid[cell] == grid[Cell(cell.index() - unitSize)] ? 1 : 0;
    }
    // Maps that people draw are often a cell or two out.
    return equalNeighbours >= cellCount - 2 * unitSize && std::ranges::min(sizes) >= unitSize - 2;
}

} // namespace

QString nameOf(Variant variant) {
    return known[static_cast<std::size_t>(variant)].name;
}

void refuse(Variant variant) {
    refuse(Fault::Variant, 0, nameOf(variant));
}

void refuseIfNamesVariant(const QString& name) {
    static const Patterns patterns = patternsOf(u"(%1|%2)"_s);
    refuseFirstMatch(patterns, name);
}

void refuseKind(const QString& kind) {
    refuseIfNamesVariant(kind);
    refuse(Fault::Variant, 0, kind);
}

void refuseIfCaptionsVariant(const QString& caption) {
    // "Killer" alone may be a level of difficulty, "Sudoku X-wing" is a technique, and a longer
    // English line may only mention a variant.
    static const QRegularExpression crossed(
        uR"(^\W*(x[ -]?sudoku\b|sudoku[ -]?x\b(?![ -]?(wing|chain|cycle))))"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const Patterns patterns = patternsOf(
        uR"(^\W*(%1)[ -]?sudoku\b|^.{0,12}?(%3)[ -]?(?:数独|數獨|스도쿠|수도쿠|ナンプレ))"_s);
    if (caption.contains(crossed)) {
        refuse(Variant::Diagonal);
    }
    refuseFirstMatch(patterns, caption);
}

void refuseIfHasVariantKey(std::string_view line) {
    for (const char* key : {"\"cages\"", "\"zones\"", "\"killercage\""}) {
        if (line.find(key) != std::string_view::npos) {
            refuseKind(key);
        }
    }
}

void refuseIfNeedsRules(const Grid& clues, const QString& rules) {
    static const QRegularExpression classic(
        uR"((normal|standard|classic|regular) (9x9 )?sudoku( rules)?( apply)?\W*)"_s,
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestQuote = 60;
    const QString more = rules.simplified().remove(classic).trimmed();
    if (!more.isEmpty() && Solver().check(clues) == Verdict::Multiple) {
        refuseKind(more.size() > longestQuote ? more.left(longestQuote) + u'…' : more);
    }
}

void refuseIfRegionMap(const Grid& grid) {
    if (isRegionMap(grid)) {
        refuse(Variant::Jigsaw);
    }
}

} // namespace ninefold
