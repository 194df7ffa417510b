#pragma once

#include "core/words/explanation.h"
#include "ui/replay/logic/step_marks.h"
#include "ui/widgets/panel_text.h"

namespace ninefold {

/// What a panel says about a game or a deduction.
struct Message : PanelText {
    Q_DECLARE_TR_FUNCTIONS(Message)

public:
    /// The technique's name above its argument.
    static Message on(const LogicStep& step, Disclosure disclosure = Disclosure::Whole);

    /// Comes before the body.
    ExplanationLines argument{};
    /// In English, if the heading is its name.
    const char* technique = nullptr;

    /// The argument, then each line of the body.
    ExplanationLines lines() const;
};

} // namespace ninefold
