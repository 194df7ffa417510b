#pragma once

#include "core/words/explanation.h"

namespace ninefold {

/// The arguments that set two groups of cells against each other.
class PatternWords {
    Q_DECLARE_TR_FUNCTIONS(PatternWords)

public:
    static QStringList ofFinned(const reason::Confinement& fish, const LogicStep& step);
    static QStringList of(const reason::LinkedSets& sets, const LogicStep& step);
    static QStringList of(const reason::Colouring& colouring, const LogicStep& step);
    static QStringList of(const reason::HiddenRectangle& rectangle, const LogicStep& step);

    /// "r1c1 sees both r1c5 and r5c1."
    static QString seeBoth(CellSet cells, CellSet first, CellSet second);

private:
    static QStringList ofRemotePair(const reason::Colouring& pairs, const LogicStep& step);
};

} // namespace ninefold
