#pragma once

#include "core/search/search.h"

#include <QCoreApplication>

namespace ninefold {

/// A search in words.
class Narration {
    Q_DECLARE_TR_FUNCTIONS(Narration)

public:
    /// One sentence for the search's current step.
    static QString of(const Search& search);
    static QString titleOf(Strategy strategy);

private:
    static QString ofRejection(const Search& search);
    static QString ofPlacement(const Search& search);
    static QString ofUndo(const Search& search);
};

} // namespace ninefold
