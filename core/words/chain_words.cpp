#include "core/words/chain_words.h"

#include "core/words/pattern_words.h"
#include "core/words/words.h"

#include <algorithm>

namespace ninefold {

using reason::Claim;
using reason::Inference;

namespace {

/// For each digit that a loop takes from other cells, the two of its own cells that share it.
std::vector<Claim> holdersIn(const reason::Chain& loop, const std::vector<Candidate>& removed) {
    std::vector<Claim> holders;
    for (const Candidate candidate : removed) {
        const auto sees = [=](const Claim& claim) {
            return claim.digit == candidate.digit && peersOf(candidate.cell).contains(claim.cells);
        };
        const Claim both{
            std::ranges::find_if(loop.links, sees, &reason::StrongLink::from)->from.cells |
                std::ranges::find_if(loop.links, sees, &reason::StrongLink::to)->to.cells,
            candidate.digit};
        if (std::ranges::count(holders, both) == 0) {
            holders.push_back(both);
        }
    }
    return holders;
}

} // namespace
ExplanationLines ChainWords::of(const reason::Chain& chain, const Deduction& deduction) {
    ExplanationLines lines;
    for (const reason::StrongLink& link : chain.links) {
        lines.append({sentenceFor(link, lines.isEmpty()), static_cast<int>(lines.size())});
    }
    const Claim& first = chain.links.front().from;
    const Claim& last = chain.links.back().to;
    if (deduction.place) {
        lines.append({tr("The supposition has refuted itself.")});
    } else if (chain.isLoop) {
        QStringList sentences{
            tr("Or else every line is the other way round. Both ways, this holds:")};
        for (const auto& [cells, digit] : holdersIn(chain, deduction.remove)) {
            sentences << tr("%1 is %2.").arg(Words::anyOf(cells), Words::of(digit));
        }
        lines.append({Words::paragraph(sentences)});
    } else {
        QStringList sentences{tr("Either %1 is %2, or else %3 is %4.")
                                  .arg(Words::anyOf(first.cells), Words::of(first.digit),
                                       Words::anyOf(last.cells), Words::of(last.digit))};
        if (first.digit == last.digit && first.cells != last.cells) {
            sentences << PatternWords::seeBoth(deduction.narrowedCells(), first.cells, last.cells);
        } else {
            for (const auto [cell, digit] : deduction.remove) {
                sentences
                    << tr("%1 in %2 would clash with both.").arg(Words::of(digit), Words::of(cell));
            }
        }
        lines.append({Words::paragraph(sentences)});
    }
    return lines;
}

ExplanationLines ChainWords::of(const reason::Contradiction& contradiction) {
    ExplanationLines lines;
    std::vector<Candidate> supposed;
    for (const Inference& line : contradiction.proof) {
        QString text = sentenceFor(line, !supposed.empty());
        if (line.supposes()) {
            supposed.push_back(line.candidate);
        }
        const auto depth = static_cast<int>(supposed.size()) - 1;
        if (line.closes() && depth > 0) {
            text = Words::paragraph({text, tr("In this case, then, %1 is not %2.")
                                               .arg(Words::of(supposed.back().cell),
                                                    Words::of(supposed.back().digit))});
            supposed.pop_back();
        }
        lines.append({text, static_cast<int>(lines.size()), depth});
    }
    return lines;
}

ExplanationLines ChainWords::of(const reason::Forcing& forcing, const CandidateGrid& grid) {
    using Kind = reason::Forcing::Kind;
    const bool hasCases = forcing.kind != Kind::Refutation;
    ExplanationLines lines;
    for (const Inference& line : forcing.proof) {
        lines.append({sentenceFor(line, false), static_cast<int>(lines.size()),
                      hasCases && !line.supposes() ? 1 : 0});
    }
    const auto [cell, digit] = (hasCases ? forcing.proof.front() : forcing.proof.back()).candidate;
    if (forcing.kind == Kind::Cell) {
        lines.prepend({tr("%1 can only be %2.").arg(Words::of(cell), Words::anyOf(grid[cell]))});
    } else if (forcing.kind == Kind::Unit) {
        lines.prepend({tr("In %1, the digit %2 can only stand in %3.")
                           .arg(Words::of(forcing.unit), Words::of(digit),
                                Words::anyOf(grid.placesOf(digit, forcing.unit)))});
    }
    lines.append({hasCases ? tr("Every case ends alike.")
                           : tr("But %1 cannot both be %2 and not be %2.")
                                 .arg(Words::of(cell), Words::of(digit))});
    return lines;
}

QString ChainWords::sentenceFor(const reason::StrongLink& link, bool isFirst) {
    const auto& [from, to, unit] = link;
    if (!unit) {
        return (isFirst ? tr("If %1 is not %2, it is %3.") : tr("Then %1 is not %2, so it is %3."))
            .arg(Words::of(from.cells), Words::of(from.digit), Words::of(to.digit));
    }
    const std::array sentences{tr("Then %1 is not %2, so %4's %2 is in %3."),
                               tr("If %1 is not %2, %4's %2 is in %3."),
                               tr("Then %2 is not in %1, so %4's %2 is in %3."),
                               tr("If %2 is not in %1, %4's %2 is in %3.")};
    return sentences[(from.cells.hasOne() ? 0 : 2) + (isFirst ? 1 : 0)].arg(
        Words::anyOf(from.cells), Words::of(from.digit), Words::anyOf(to.cells), Words::of(*unit));
}

QString ChainWords::sentenceFor(const Inference& line, bool isInner) {
    const QString cell = Words::of(line.candidate.cell);
    const QString digit = Words::of(line.candidate.digit);
    switch (line.kind) {
    case Inference::Kind::Suppose:
        return (isInner ? tr("Suppose also that %1 is %2.") : tr("Suppose that %1 is %2."))
            .arg(cell, digit);
    case Inference::Kind::SupposeNot:
        return tr("Suppose that %1 is not %2.").arg(cell, digit);
    case Inference::Kind::OnlyDigit:
        return tr("Then %1 has only %2 left.").arg(cell, digit);
    case Inference::Kind::OnlyPlace:
        return tr("Then %3's %2 is in %1.").arg(cell, digit, Words::of(line.unit));
    case Inference::Kind::Clashes:
        return line.pattern.cells.contains(line.candidate.cell)
                   ? tr("Then %1 is not %2.").arg(cell, digit)
                   : tr("%1 is not %2, since %3 is.")
                         .arg(cell, digit, Words::of(line.pattern.cells));
    case Inference::Kind::ByPattern:
        return tr("%3 in %4 keeps %2 out of %1.")
            .arg(cell, digit, Words::technique(line.pattern.technique),
                 Words::of(line.pattern.cells));
    case Inference::Kind::NoDigit:
        return tr("But then %1 has no digit left.").arg(cell);
    default:
        return tr("But then %1 has no place left in %2.").arg(digit, Words::of(line.unit));
    }
}

} // namespace ninefold
