#pragma once

#include "core/logic/deduction.h"

namespace ninefold {

/// Candidates whose absence an argument relies on.
using Premises = CellMap<DigitSet>;

void addPremises(const reason::Inference& line, Premises& premises);
void addPremises(const Premises& more, Premises& premises);

/// What justifies a deduction, in the same terms for every technique.
struct Evidence {
    struct Link {
        reason::Claim from;
        reason::Claim to;
        /// `to` is true as a result; otherwise `to` is false.
        bool isStrong;
        bool isLit = false;
    };

    /// The cells of the pattern. For a single, the filled cells that leave it no choice.
    CellSet cells{};
    /// Those of them that play another part than the rest, such as fins or a second set.
    CellSet secondGroup{};
    std::vector<Unit> units{};
    std::vector<Candidate> candidates{};
    /// Those of the candidates that a chain takes as false.
    std::vector<Candidate> takenAsFalse{};
    /// What the argument rules out on its way to placing a digit.
    std::vector<Candidate> ruledOut{};
    std::vector<Link> links{};
    Premises premises{};
    /// The cells that the line in question is about.
    CellSet lit{};
};

/// `line` is a link of a chain or a line of a proof, from 0. It is lit; and of a proof, just what
/// is known there is shown.
Evidence evidenceOf(const LogicStep& step, std::optional<int> line = {});

/// Where to start looking for a step: some units, or else some cells.
struct Focus {
    std::vector<Unit> units{};
    CellSet cells{};
};

Focus focusOf(const LogicStep& step);

} // namespace ninefold
