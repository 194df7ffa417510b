#include "core/program/listings/listing.h"

#include "core/words/words.h"

#include <QFile>
#include <QRegularExpression>

namespace ninefold {
namespace {

QString pathOf(const Strategy& strategy, const Language& language) {
    return ":/code/" + QString::fromStdString(strategy.name()) + u'.' + suffixOf(language);
}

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
    case LineKind::KeepsDomain:
        return "revise";
    case LineKind::ReducesDomain:
        return "remove";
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
    const auto translated = [](const char* code) {
        return QCoreApplication::translate("Strategy", code);
    };
    const bool hasCheck = strategy.inference->code != nullptr;
    const bool revisesArcs = strategy.inference->revisesArcs;
    add(0, tr("solve():"), revisesArcs ? "@enter" : "@begin @enter");
    add(1, tr("if no cell is empty: return solved"), "@succeed");
    add(1, translated(strategy.cells->code), "@choose");
    if (strategy.digits->code != nullptr) {
        add(1, translated(strategy.digits->code), "@choose");
    }
    add(1, strategy.rejects ? tr("for digit in 1..9:") : translated(strategy.cells->loopCode),
        "@loop");
    if (strategy.rejects) {
        add(2, tr("if digit clashes: continue"), "@test");
    }
    add(2, tr("place digit in cell"), "@place");
    if (hasCheck) {
        add(2, translated(strategy.inference->code), "@check");
    }
    add(hasCheck ? 3 : 2, tr("if solve(): return solved"), "@call @pass");
    add(2, revisesArcs ? tr("erase cell, and put the candidates back") : tr("erase cell"),
        "@erase");
    add(1, tr("return failed"), "@fail");
    if (revisesArcs) {
        marked += tr("ac3(queue):") + u'\n';
        add(1, tr("while queue has an arc from cell to peer:"), "@take");
        add(2, tr("if peer has one digit, and cell has it too:"), "@revise");
        add(3, tr("remove it from cell"), "@remove");
        add(3, tr("if cell has none left: return failed"), "@empty");
        add(3, tr("queue the arcs from its other peers to cell"), "@queue");
        add(0, tr("if ac3(every arc): solve()"), "@begin");
    }
    return fromMarked(marked, nullptr);
}

std::optional<Listing> Listing::program(const Strategy& strategy, const Language& language) {
    QFile file(pathOf(strategy, language));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) {
        return std::nullopt;
    }
    return fromMarked(QString::fromUtf8(file.readAll()), &language);
}

Listing::Languages Listing::languagesOf(const Strategy& strategy) {
    Languages found;
    std::ranges::copy_if(listedLanguages, std::back_inserter(found), [&](const Language& language) {
        return QFile::exists(pathOf(strategy, language));
    });
    return found;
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
    // AC-3 can fail before the first call.
    const bool isFirstCheck = lineEvent.event == LineKind::Refuse && !lineEvent.cell;
    return marks_.value(markOf(isFirstCheck ? LineKind::Begin : lineEvent.event), -1);
}

QString Listing::variablesAt(const Search& search, const LineEvent& lineEvent) const {
    // A user's program has variables of its own.
    if (search.recording()) {
        return {};
    }
    const bool isOurs = language_ != nullptr;
    if (lineEvent.revision) {
        const auto [cell, peer] = search.propagation().revisions()[*lineEvent.revision].arc;
        return isOurs ? QString("cell = (%1, %2), peer = (%3, %4)")
                            .arg(cell.row())
                            .arg(cell.column())
                            .arg(peer.row())
                            .arg(peer.column())
                      : tr("cell = %1, peer = %2").arg(Words::of(cell), Words::of(peer));
    }
    // Dancing links learns its cell from each option, and has no list of digits.
    const bool listsDigits = !search.strategy()->cells->usesAllConstraints;
    if (!listsDigits && !lineEvent.digit) {
        return {};
    }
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
        search.knowsCandidates() && listsDigits) {
        QStringList options;
        const Call& call = search.call(lineEvent.level);
        for (const Candidate option : call.optionsAmong(call.fitting)) {
            options << Words::of(option.digit);
        }
        values << "options = [" + options.join(", ") + u']';
    }
    return values.join(", ");
}

} // namespace ninefold
