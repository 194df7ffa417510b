#include "core/program/listings/listing.h"

#include "core/words/words.h"

#include <QFile>
#include <QRegularExpression>

namespace ninefold {
namespace {

QString markOf(LineKind event) {
    switch (event) {
    case LineKind::Begin:
        return "begin";
    case LineKind::Enter:
        return "enter";
    case LineKind::Choose:
        return "choose";
    case LineKind::NextDigit:
    case LineKind::LoopEnds:
        return "loop";
    case LineKind::Fits:
    case LineKind::Reject:
        return "test";
    case LineKind::Place:
        return "place";
    case LineKind::Refuse:
        return "check";
    case LineKind::Call:
    case LineKind::Resume:
        return "call";
    case LineKind::Fail:
        return "fail";
    case LineKind::Erase:
        return "erase";
    case LineKind::Succeed:
        return "succeed";
    case LineKind::PassUp:
        return "pass";
    }
    Q_UNREACHABLE();
}

} // namespace

Listing::Listing(const QString& text, const Language* language)
    : lines_(text.split(u'\n')), language_(language) {
    if (lines_.back().isEmpty()) {
        lines_.removeLast();
    }
}

Listing Listing::pseudocode(const Strategy& strategy) {
    QString marked;
    const auto add = [&](int depth, const QString& lines, const QString& marks) {
        for (const QString& line : lines.split(u'\n')) {
            marked += QString("  ").repeated(depth) + line + " # " + marks + u'\n';
        }
    };
    add(0, tr("solve():"), "@begin @enter");
    add(1, tr("if no cell is empty: return solved"), "@succeed");
    add(1, QCoreApplication::translate("Strategy", strategy.choosingCode), "@choose");
    add(1, QCoreApplication::translate("Strategy", strategy.loopCode), "@loop");
    if (strategy.rejects) {
        add(2, tr("if digit clashes: continue"), "@test");
    }
    add(2, tr("place digit in cell"), "@place");
    if (strategy.checksPeers) {
        add(2, tr("if each empty peer has a candidate:"), "@check");
    }
    add(strategy.checksPeers ? 3 : 2, tr("if solve(): return solved"), "@call @pass");
    add(2, tr("erase cell"), "@erase");
    add(1, tr("return failed"), "@fail");
    return fromMarked(marked, nullptr);
}

std::optional<Listing> Listing::program(const Strategy& strategy, const Language& language) {
    QFile file(":/code/" + QString::fromUtf8(strategy.name) + u'.' + suffixOf(language));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) {
        return std::nullopt;
    }
    return fromMarked(QString::fromUtf8(file.readAll()), &language);
}

Listing Listing::fromMarked(const QString& marked, const Language* language) {
    static const QRegularExpression marks(R"(\s+(?:#|//) @(\w+(?: @\w+)*)$)");
    Listing listing(marked, language);
    // Backwards, so that a mark on several lines stands for the first.
    for (int i = static_cast<int>(listing.lines_.size()) - 1; i >= 0; --i) {
        for (const QString& mark : marks.match(listing.lines_[i]).captured(1).split(" @")) {
            listing.marks_[mark] = i;
        }
        listing.lines_[i].remove(marks);
    }
    return listing;
}

int Listing::lineAt(const Search& search, const LineEvent& lineEvent) const {
    if (const Recording* recording = search.recording()) {
        return search.stepNumber() > 0 ? recording->steps[search.stepNumber() - 1].line - 1 : -1;
    }
    return marks_.value(markOf(lineEvent.event), -1);
}

QString Listing::variablesAt(const Search& search, const LineEvent& lineEvent) const {
    // A user's program has variables of its own.
    if (search.recording()) {
        return {};
    }
    const bool isOurs = language_ != nullptr;
    QStringList values;
    if (isOurs && lineEvent.event != LineKind::Begin && lines_[solverLine()].contains(u"index")) {
        values << QString("index = %1").arg(lineEvent.level);
    }
    if (lineEvent.cell && language_) {
        values << QString("row = %1, col = %2")
                      .arg(lineEvent.cell->row())
                      .arg(lineEvent.cell->column());
    } else if (lineEvent.cell) {
        values << tr("cell = %1").arg(Words::of(*lineEvent.cell));
    }
    if (lineEvent.digit) {
        values << (language_ ? "digit = %1" : tr("digit = %1")).arg(Words::of(*lineEvent.digit));
    }
    if (isOurs && lineEvent.cell && lineEvent.event != LineKind::Choose &&
        search.knowsCandidates()) {
        QStringList options;
        for (const Digit digit : search.call(lineEvent.level).fitting) {
            options << Words::of(digit);
        }
        values << "options = [" + options.join(", ") + u']';
    }
    return values.join(", ");
}

} // namespace ninefold
