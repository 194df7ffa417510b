#include "core/io/omissions.h"

#include <QCoreApplication>

namespace ninefold {
namespace {

struct OmissionWords {
    Q_DECLARE_TR_FUNCTIONS(Omissions)
};

} // namespace

Omissions& Omissions::operator+=(const Omissions& other) {
    solutions += other.solutions;
    otherGrids += other.otherGrids;
    cellsWithNotes += other.cellsWithNotes;
    pagesWithoutGrid += other.pagesWithoutGrid;
    gamesWithMergedColours += other.gamesWithMergedColours;
    invalidTextLine = invalidTextLine > 0 ? invalidTextLine : other.invalidTextLine;
    return *this;
}

QString describe(const Omissions& omissions) {
    QStringList clauses;
    const auto add = [&](qint64 count, const QString& one, const QString& several) {
        if (count > 0) {
            clauses << (count == 1 ? one : several.arg(count));
        }
    };
    add(omissions.solutions, OmissionWords::tr("1 solution was passed over"),
        OmissionWords::tr("%1 solutions were passed over"));
    add(omissions.otherGrids,
        OmissionWords::tr("1 commented-out, empty or repeated grid was passed over"),
        OmissionWords::tr("%1 commented-out, empty or repeated grids were passed over"));
    add(omissions.gamesWithMergedColours,
        OmissionWords::tr("1 game has more than six colours, so some of them now look the same"),
        OmissionWords::tr(
            "%1 games have more than six colours, so some of them now look the same"));
    add(omissions.cellsWithNotes, OmissionWords::tr("pencil marks in 1 cell were left out"),
        OmissionWords::tr("pencil marks in %1 cells were left out"));
    add(omissions.pagesWithoutGrid, OmissionWords::tr("no grid was found on 1 page"),
        OmissionWords::tr("no grid was found on %1 pages"));
    if (omissions.invalidTextLine > 0) {
        clauses << OmissionWords::tr("words that are not valid text, first on line %1, were left "
                                     "out; to keep them, save the file as UTF-8")
                       .arg(omissions.invalidTextLine);
    }
    return clauses.join(OmissionWords::tr("; "));
}

} // namespace ninefold
