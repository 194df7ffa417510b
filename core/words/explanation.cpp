#include "core/words/explanation.h"

#include "core/board/position.h"
#include "core/logic/evidence.h"
#include "core/words/chain_words.h"
#include "core/words/pattern_words.h"
#include "core/words/words.h"

#include <algorithm>

namespace ninefold {
namespace {

/// The removed candidates, with the cells that lose the same digits together.
std::vector<std::pair<CellSet, DigitSet>> lossesOf(const Deduction& deduction) {
    CellMap<DigitSet> lost;
    for (const auto [cell, digit] : deduction.remove) {
        lost[cell].insert(digit);
    }
    std::vector<std::pair<CellSet, DigitSet>> losses;
    for (const Cell cell : allCells) {
        const auto alike =
            std::ranges::find(losses, lost[cell], &std::pair<CellSet, DigitSet>::second);
        if (alike != losses.end()) {
            alike->first.insert(cell);
        } else if (!lost[cell].empty()) {
            losses.emplace_back(CellSet(cell), lost[cell]);
        }
    }
    return losses;
}

QString conclusionOf(const Deduction& deduction) {
    if (const auto place = deduction.place) {
        return Explanation::tr("So %1 is %2.").arg(Words::of(place->cell), Words::of(place->digit));
    }
    QStringList sentences;
    for (const auto& [cells, digits] : lossesOf(deduction)) {
        sentences << (sentences.isEmpty() ? Explanation::tr("So %1 cannot be %2.")
                                          : Explanation::tr("%1 cannot be %2."))
                         .arg(Words::of(cells), Words::anyOf(digits));
    }
    return Words::paragraph(sentences);
}

ExplanationLines linesOf(ExplanationLines lines) {
    return lines;
}

ExplanationLines linesOf(const QStringList& sentences) {
    ExplanationLines lines;
    for (const QString& sentence : sentences) {
        lines.append({sentence});
    }
    return lines;
}

/// Turns each form of reason into its sentences.
class Argument {
    Q_DECLARE_TR_FUNCTIONS(Argument)

public:
    explicit Argument(const LogicStep& step) : step_(&step), grid_(&step.before) {}

    QStringList operator()(const reason::LastCell& last) const {
        return {tr("%1 is the last empty cell of %2, and only one digit is missing there.")
                    .arg(Words::of(placed().cell), Words::of(last.unit))};
    }

    QStringList operator()(const reason::OnlyPlace& only) const {
        const QString digit = Words::of(placed().digit);
        QStringList lines{tr("%1 must stand somewhere in %2, and only one cell there can take it.")
                              .arg(digit, Words::of(only.unit))};
        CellSet open = (grid_->emptyCells() & setOf(only.unit)).without(placed().cell);
        CellSet blocked;
        const CellSet blockers = evidenceOf(*step_).cells;
        for (const Cell blocker : blockers) {
            blocked |= open & peersOf(blocker);
        }
        if (!blocked.empty()) {
            lines << (blockers.size() == 1 ? tr("The %1 in %2 keeps it out of %3.")
                                           : tr("The %1s in %2 keep it out of %3."))
                         .arg(digit, Words::of(blockers), Words::of(blocked));
        }
        if (open -= blocked; !open.empty()) {
            lines << tr("It was ruled out earlier in %1.").arg(Words::of(open));
        }
        return lines;
    }

    QStringList operator()(const reason::OnlyDigit& /*only*/) const {
        const auto [cell, digit] = placed();
        const DigitSet fitting = Position(grid_->grid()).fitting(cell);
        if (fitting.size() == 1) {
            return {tr("Every digit but %1 already stands in the row, the column or the box of %2.")
                        .arg(Words::of(digit), Words::of(cell))};
        }
        return {
            tr("The row, the column and the box of %1 leave it only %2, and it was shown earlier "
               "not to be %3.")
                .arg(Words::of(cell), Words::of(fitting), Words::anyOf(fitting - DigitSet(digit)))};
    }

    QStringList operator()(const reason::Confinement& confinement) const {
        const auto& [digit, sources, covers, singleIn, fins] = confinement;
        if (!fins.empty()) {
            return PatternWords::ofFinned(confinement, *step_);
        }
        if (sources.size() > 1) {
            return {tr("In %1, the digit %2 can only stand in %3.")
                        .arg(Words::of(sources), Words::of(digit), Words::of(covers)),
                    (sources.front().kind() == UnitKind::Row
                         ? tr("Each of those rows needs its own %1, so together they use up the %1 "
                              "of each of those columns.")
                         : tr("Each of those columns needs its own %1, so together they use up the "
                              "%1 of each of those rows."))
                        .arg(Words::of(digit))};
        }
        QStringList lines{onlyIn(sources.front(), digit, grid_->placesOf(digit, sources.front())),
                          tr("Whichever it is, that is the %1 of %2 as well, and no other cell of "
                             "%2 can have one.")
                              .arg(Words::of(digit), Words::of(covers.front()))};
        return singleIn ? lines << leavesOnePlace(*singleIn) : lines;
    }

    QStringList operator()(const reason::Subset& subset) const {
        const QString cells = Words::of(subset.cells);
        const QString digits = Words::of(subset.digits);
        if (!subset.hidden) {
            return {tr("%1 can only hold %2.").arg(cells, digits),
                    tr("That is as many digits as cells, so they use those digits up, and no other "
                       "cell of %1 can have one.")
                        .arg(Words::of(subset.unit))};
        }
        QStringList lines{
            tr("In %1, the digits %2 can only stand in %3.")
                .arg(Words::of(subset.unit), digits, cells),
            tr("That is as many cells as digits, so those cells have no room for any other "
               "digit.")};
        return step_->deduction.place ? lines << leavesOnePlace(subset.unit) : lines;
    }

    ExplanationLines operator()(const reason::Chain& chain) const {
        return ChainWords::of(chain, step_->deduction);
    }
    ExplanationLines operator()(const reason::Contradiction& why) const {
        return ChainWords::of(why);
    }
    ExplanationLines operator()(const reason::Forcing& why) const {
        return ChainWords::of(why, *grid_);
    }

    QStringList operator()(const reason::Wing& wing) const {
        QStringList lines{choicesOf(wing.pivot)};
        for (const Cell pincer : wing.pincers) {
            lines << tr("If it is %1, then %2 has only %3 left.")
                         .arg(Words::of((*grid_)[pincer] - DigitSet(wing.digit)), Words::of(pincer),
                              Words::of(wing.digit));
        }
        return lines << oneOfThem(wing.pincers | CellSet(wing.pivot), wing.digit);
    }

    QStringList operator()(const reason::LinkedSets& sets) const {
        return PatternWords::of(sets, *step_);
    }
    QStringList operator()(const reason::Colouring& groups) const {
        return PatternWords::of(groups, *step_);
    }
    QStringList operator()(const reason::HiddenRectangle& shape) const {
        return PatternWords::of(shape, *step_);
    }

    QStringList operator()(const reason::Escape& escape) const {
        QStringList ways;
        for (const Candidate way : escape.ways) {
            ways << tr("%1 in %2").arg(Words::of(way.digit), Words::of(way.cell));
        }
        const QString trap =
            escape.swapping.empty()
                ? tr("The grid is close to a state in which each empty cell has two digits left, "
                     "and each of those has two places in its row, its column and its box. Such a "
                     "grid has two solutions or none.")
                : tr("If %1 held only %2, the two digits could swap places there, and the puzzle "
                     "would have two solutions.")
                      .arg(Words::of(escape.cells), Words::of(escape.swapping));
        return QStringList{trap, tr("This board has exactly one, and the only way out is %1.")
                                     .arg(Words::any(ways))} +
               consequenceOf(escape);
    }

    QStringList operator()(const reason::Aligned& aligned) const {
        QStringList lines;
        for (const Candidate target : step_->deduction.remove) {
            lines << tr("Suppose that %1 is %2.")
                         .arg(Words::of(target.cell), Words::of(target.digit));
            const CellSet others = aligned.cells.without(target.cell);
            for (const Cell other : others) {
                lines.last() =
                    Words::paragraph({lines.last(), tr("Then %1 can only be %2.")
                                                        .arg(Words::of(other),
                                                             Words::anyOf(leftIn(other, target)))});
            }
            lines << fillingsOf(others, target, aligned.excluders);
        }
        return lines;
    }

    QStringList operator()(const reason::FreeChoice& /*choice*/) const {
        return {tr("These clues have several solutions, and logic decides nothing more here. This "
                   "hint follows one of them.")};
    }

private:
    Candidate placed() const { return *step_->deduction.place; }

    DigitSet leftIn(Cell cell, Candidate taken) const {
        return (*grid_)[cell] -
               (peersOf(cell).contains(taken.cell) ? DigitSet(taken.digit) : DigitSet());
    }

    /// What is wrong with each way to fill one or two cells beside the target.
    QStringList fillingsOf(CellSet cells, Candidate target, CellSet excluders) const {
        const auto emptiedBy = [&](DigitSet digits) -> QString {
            for (const Cell excluder : excluders) {
                if (((*grid_)[excluder] - digits - DigitSet(target.digit)).empty()) {
                    return Words::of(excluder);
                }
            }
            return {};
        };
        QStringList lines;
        const Cell cell = cells.first();
        for (const Digit digit : leftIn(cell, target)) {
            if (const QString emptied = emptiedBy(DigitSet(digit)); !emptied.isEmpty()) {
                lines << tr("If %1 is %2, then %3 has no digit left.")
                             .arg(Words::of(cell), Words::of(digit), emptied);
                continue;
            }
            const Cell last = cells.without(cell).first();
            const DigitSet left = leftIn(last, target) & leftIn(last, {cell, digit});
            for (const Digit second : left) {
                lines << tr("If %1 is %2 and %3 is %4, then %5 has no digit left.")
                             .arg(Words::of(cell), Words::of(digit), Words::of(last),
                                  Words::of(second), emptiedBy(DigitSet(digit) | DigitSet(second)));
            }
            if (left.empty()) {
                lines << tr("If %1 is %2, then %3 has no digit left.")
                             .arg(Words::of(cell), Words::of(digit), Words::of(last));
            }
        }
        return lines;
    }

    QString choicesOf(Cell cell) const {
        return tr("%1 can only be %2.").arg(Words::of(cell), Words::anyOf((*grid_)[cell]));
    }

    static QString onlyIn(Unit unit, Digit digit, CellSet cells) {
        return tr("In %1, the digit %2 can only stand in %3.")
            .arg(Words::of(unit), Words::of(digit), Words::anyOf(cells));
    }

    QString leavesOnePlace(Unit unit) const {
        return tr("That leaves only one place for %1 in %2.")
            .arg(Words::of(placed().digit), Words::of(unit));
    }

    QString oneOfThem(CellSet cells, Digit digit) const {
        const CellSet places = cells & grid_->placesOf(digit);
        return Words::paragraph(
            {tr("In any case %1 is %2.").arg(Words::anyOf(places), Words::of(digit)),
             PatternWords::seeBoth(step_->deduction.narrowedCells(), CellSet(places.first()),
                                   places.without(places.first()))});
    }

    QStringList consequenceOf(const reason::Escape& escape) const {
        const reason::Subset& subset = escape.subset;
        const QString unit = Words::of(subset.unit);
        switch (escape.kind) {
        case reason::Escape::Kind::OneCell:
            return {};
        case reason::Escape::Kind::OneDigit:
            return {tr("That rules %1 out wherever it would clash with each of those cells.")
                        .arg(Words::of(escape.ways.front().digit))};
        case reason::Escape::Kind::LockedDigit:
            return {onlyIn(subset.unit, subset.digits.lowest(), subset.cells),
                    tr("One of these two cells takes that digit, which leaves only the other to "
                       "take one of the digits named before.")};
        default:
            return {
                subset.hidden
                    ? tr("That leaves those cells room for only one of %1. Elsewhere in %2 these "
                         "digits can only stand in %3, which then has no room for any other.")
                          .arg(Words::of(subset.digits), unit, Words::of(subset.cells))
                    : tr("That cell, together with %1, then uses up %2, and no other cell of %3 "
                         "can have one of them.")
                          .arg(Words::of(subset.cells), Words::of(subset.digits), unit)};
        }
    }

    const LogicStep* step_;
    const CandidateGrid* grid_;
};

} // namespace

QString ExplanationLine::numbered() const {
    return line ? QStringLiteral("%1) %2").arg(QString::number(*line + 1), text) : text;
}

ExplanationLines Explanation::of(const LogicStep& step) {
    const auto argue = [&](const auto& why) { return linesOf(Argument(step)(why)); };
    return std::visit(argue, step.deduction.reason)
           << ExplanationLine{conclusionOf(step.deduction)};
}

ExplanationLines Explanation::withoutDigit(const LogicStep& step) {
    const Cell cell = step.deduction.place->cell;
    if (std::holds_alternative<reason::OnlyDigit>(step.deduction.reason) &&
        Position(step.before.grid()).fitting(cell).size() == 1) {
        return {{tr("Every digit but one already stands in the row, the column or the box of %1.")
                     .arg(Words::of(cell))}};
    }
    ExplanationLines lines = of(step);
    lines.removeLast();
    return lines;
}

QString Explanation::textOf(const LogicStep& step) {
    QStringList sentences;
    for (const ExplanationLine& explained : of(step)) {
        sentences << explained.numbered();
    }
    return Words::paragraph(sentences);
}

QString Explanation::whereToLook(const LogicStep& step) {
    const Reason& why = step.deduction.reason;
    const Focus focus = focusOf(step);
    const QString place = focus.units.empty() ? Words::of(focus.cells) : Words::of(focus.units);
    if (std::holds_alternative<reason::LastCell>(why)) {
        return tr("Look at %1. Which digit is missing?").arg(place);
    }
    if (std::holds_alternative<reason::OnlyPlace>(why)) {
        return tr("Look at %1. One of its missing digits fits in only one cell.").arg(place);
    }
    if (const auto* confinement = std::get_if<reason::Confinement>(&why)) {
        return tr("Look at %1. Where can %2 stand?").arg(place, Words::of(confinement->digit));
    }
    if (std::holds_alternative<reason::Subset>(why)) {
        return tr("Look at %1. A few of its cells have to share a few digits.").arg(place);
    }
    if (const auto* colouring = std::get_if<reason::Colouring>(&why);
        colouring && colouring->digits.size() == 1) {
        return tr("Look at where %1 has only two places, starting from %2.")
            .arg(Words::of(colouring->digits), Words::of(colouring->first.first()));
    }
    const auto* forcing = std::get_if<reason::Forcing>(&why);
    if (forcing != nullptr && !focus.units.empty()) {
        return tr("No pattern helps here. Try %1 in each of its places in %2, and follow where it "
                  "leads.")
            .arg(Words::of(forcing->proof.front().candidate.digit), place);
    }
    if (forcing != nullptr || std::holds_alternative<reason::Contradiction>(why)) {
        return tr("No pattern helps here. Try each digit that fits %1, and follow where it leads.")
            .arg(place);
    }
    return (focus.cells.size() == 1 ? tr("Look at %1. Which digits still fit there?")
                                    : tr("Look at the digits that still fit %1. How do these cells "
                                         "depend on each other?"))
        .arg(place);
}

QString Explanation::outcomeOf(const Deduction& deduction) {
    if (const auto place = deduction.place) {
        return tr("%1 is %2").arg(Words::of(place->cell), Words::of(place->digit));
    }
    QStringList clauses;
    for (const auto& [cells, digits] : lossesOf(deduction)) {
        clauses << tr("%1 cannot be %2").arg(Words::of(cells), Words::anyOf(digits));
    }
    return clauses.join(tr("; "));
}

} // namespace ninefold
