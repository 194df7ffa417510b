#pragma once

#include "core/logic/generator.h"

#include <QCoreApplication>

namespace ninefold {

/// The level and the symmetry that were last chosen for a new puzzle.
class GeneratorSettings {
    Q_DECLARE_TR_FUNCTIONS(GeneratorSettings)

public:
    /// With a new seed.
    static GeneratorOptions load();
    static void store(const GeneratorOptions& options);

    /// The level's name, and what it takes to solve.
    static QString describe(Level level);
};

} // namespace ninefold
