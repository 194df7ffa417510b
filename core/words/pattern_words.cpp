#include "core/words/pattern_words.h"

#include "core/words/words.h"

namespace ninefold {

QString PatternWords::seeBoth(CellSet cells, CellSet first, CellSet second) {
    if (!first.hasOne() || !second.hasOne()) {
        return (cells.hasOne() ? tr("%1 sees all of %2.") : tr("%1 each see all of %2."))
            .arg(Words::of(cells), Words::of(first | second));
    }
    return (cells.hasOne() ? tr("%1 sees both %2 and %3.") : tr("%1 each see both %2 and %3."))
        .arg(Words::of(cells), Words::of(first), Words::of(second));
}

QStringList PatternWords::ofFinned(const reason::Confinement& fish, const LogicStep& step) {
    const QString digit = Words::of(fish.digit);
    return {
        tr("In %1, the digit %2 can only stand in %3, or else in a fin: %4.")
            .arg(Words::of(fish.sources), digit, Words::of(fish.covers), Words::anyOf(fish.fins)),
        tr("If no fin is %1, then %2 use up the %1s of %3.")
            .arg(digit, Words::of(fish.sources), Words::of(fish.covers)),
        tr("If a fin is %1, it keeps %1 out of %2 as well.")
            .arg(digit, Words::of(step.deduction.narrowedCells()))};
}

QStringList PatternWords::of(const reason::LinkedSets& sets, const LogicStep& step) {
    const CandidateGrid& grid = step.before;
    QStringList lines;
    for (const CellSet cells : {sets.first, sets.second}) {
        lines << (cells.hasOne() ? tr("%1 can only be %2.")
                                       .arg(Words::of(cells), Words::anyOf(grid.digitsOf(cells)))
                                 : tr("%1 can only hold %2: one digit more than they have cells.")
                                       .arg(Words::of(cells), Words::of(grid.digitsOf(cells))));
    }
    if (sets.linking.size() > 1) {
        return lines
               << tr("The two sets cannot both have %1, since those places see each other. So "
                     "each loses one of these digits, and needs all its others.")
                      .arg(Words::anyOf(sets.linking))
               << tr("Each of the digits then stands in one of these cells, and whatever clashes "
                     "with all of its places there is impossible.");
    }
    lines << tr("The two sets cannot both have %1, since those places see each other. The set "
                "without it needs all its other digits.")
                 .arg(Words::of(sets.linking));
    for (const Digit digit : allDigits) {
        if (const CellSet cells = step.deduction.narrowedCells(DigitSet(digit)); !cells.empty()) {
            const CellSet places = grid.placesOf(digit);
            lines << Words::paragraph(
                {tr("Either way, %1 is %2.")
                     .arg(Words::anyOf((sets.first | sets.second) & places), Words::of(digit)),
                 seeBoth(cells, sets.first & places, sets.second & places)});
        }
    }
    return lines;
}

QStringList PatternWords::ofRemotePair(const reason::Colouring& pairs, const LogicStep& step) {
    std::vector<Cell> path{pairs.links.front().from.cells.first()};
    for (const reason::StrongLink& link : pairs.links) {
        path.push_back(link.to.cells.first());
    }
    return {tr("%1 can each only be %2, and each sees the next. So the two digits take turns.")
                .arg(Words::of(path), Words::anyOf(pairs.digits)),
            tr("That gives one digit to %1 and the other to %2.")
                .arg(Words::of(path.front()), Words::of(path.back())),
            seeBoth(step.deduction.narrowedCells(), CellSet(path.front()), CellSet(path.back()))};
}

QStringList PatternWords::of(const reason::Colouring& colouring, const LogicStep& step) {
    if (colouring.digits.size() > 1) {
        return ofRemotePair(colouring, step);
    }
    const QString digit = Words::of(colouring.digits);
    QStringList lines{
        tr("Follow the rows, columns and boxes in which %1 has only two places. They make two "
           "groups: %2, and then %3.")
            .arg(digit, Words::of(colouring.first), Words::of(colouring.second)),
        tr("Every cell of one group is %1, and no cell of the other.").arg(digit)};
    for (const Cell cell : step.deduction.narrowedCells()) {
        const CellSet seen = peersOf(cell) & colouring.first;
        if (!colouring.first.contains(cell)) {
            lines << seeBoth(CellSet(cell), CellSet(seen.first()),
                             CellSet((peersOf(cell) & colouring.second).first()));
        } else if (!seen.empty()) {
            return lines << tr("But %1 and %2 of the first group see each other.")
                                .arg(Words::of(cell), Words::of(seen.first()));
        }
    }
    return lines;
}

QStringList PatternWords::of(const reason::HiddenRectangle& rectangle, const LogicStep& step) {
    const QString digit = Words::of(rectangle.digit);
    const QString other = Words::of(step.deduction.remove.front().digit);
    const QString opposite = Words::of(rectangle.opposite);
    return {tr("%1 can only be %2.")
                .arg(Words::of(rectangle.pair), Words::anyOf(step.before[rectangle.pair])),
            tr("In the row and the column of %1, the only other places for %2 are %3.")
                .arg(opposite, digit, Words::of(rectangle.sides())),
            tr("If %1 were %2, both of those would be %3, and %4 would be %2.")
                .arg(opposite, other, digit, Words::of(rectangle.pair)),
            tr("The two digits could then swap places in these four cells, but the puzzle has only "
               "one solution.")};
}

} // namespace ninefold
