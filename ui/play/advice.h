#pragma once

#include "core/words/explanation.h"
#include "ui/play/coach.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>

namespace ninefold {

/// A game, or a hint about it, in words: what Play's panel and the status line say.
struct Advice {
    Q_DECLARE_TR_FUNCTIONS(Advice)

public:
    static Advice on(const Work& game, const Lesson& lesson, std::optional<Level> level);
    /// The technique's name above its argument.
    static Advice on(const LogicStep& step);

    Tone tone = Tone::Plain;
    QString heading{};
    QStringList paragraphs{};
    /// What the Hint command does next; empty if it has nothing to do.
    QString nextMove{};
    /// Comes before the paragraphs.
    Thoughts argument{};

    Thoughts thoughts() const;
};

} // namespace ninefold
