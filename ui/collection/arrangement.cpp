#include "ui/collection/arrangement.h"

#include <QRegularExpression>

#include <algorithm>

namespace ninefold {
namespace {

std::function<bool(int)> testFor(const Shelf& shelf, const QString& text) {
    static const QRegularExpression clues(R"(^(\d\d?)(?:\s*[-–]\s*(\d\d?))?\s*clues?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch match = clues.match(text); match.hasMatch()) {
        return [&shelf, fewest = match.captured(1).toInt(),
                most = match.captured(match.lastCapturedIndex()).toInt()](int index) {
            return shelf.clueCount(index) >= fewest && shelf.clueCount(index) <= most;
        };
    }
    return [&shelf, text, number = text.toInt()](int index) {
        const std::string_view title = shelf.title(index);
        return text.isEmpty() || index + 1 == number ||
               QString::fromUtf8(title.data(), std::ssize(title))
                   .contains(text, Qt::CaseInsensitive);
    };
}

bool isBeforeIgnoringCase(std::string_view a, std::string_view b) {
    return qstrnicmp(a.data(), std::ssize(a), b.data(), std::ssize(b)) < 0;
}

} // namespace

std::vector<int> arrange(const Shelf& shelf, const Arrangement& arrangement,
                         const std::stop_token& stop) {
    const auto matches = testFor(shelf, arrangement.text.trimmed());
    std::vector<int> indices;
    for (int index = 0; index < shelf.size() && !stop.stop_requested(); ++index) {
        if ((!arrangement.standing || arrangement.standing == shelf.standing(index)) &&
            matches(index)) {
            indices.push_back(index);
        }
    }
    const auto isBefore = [&](int a, int b) {
        switch (arrangement.sortedBy) {
        case CollectionColumn::Title:
            return isBeforeIgnoringCase(shelf.title(a), shelf.title(b));
        case CollectionColumn::Clues:
            return shelf.clueCount(a) < shelf.clueCount(b);
        case CollectionColumn::Verdict:
            return shelf.standing(a) < shelf.standing(b);
        default:
            return a < b;
        }
    };
    if (!stop.stop_requested()) {
        std::ranges::stable_sort(indices, [&](int a, int b) {
            return arrangement.descending ? isBefore(b, a) : isBefore(a, b);
        });
    }
    return indices;
}

} // namespace ninefold
