#include "ui/replay/logic/message.h"

#include "core/words/words.h"

namespace ninefold {
namespace {

QString legendFor(const ExplanationLines& argument) {
    return std::ranges::any_of(argument,
                               [](const ExplanationLine& each) { return each.line.has_value(); })
               ? Message::tr("Point at a line to see it on the board. A hollow circle is taken as "
                             "false, a full one as true, and struck digits are ruled out.")
               : Message::tr("The small digits are what each cell can still be. Circled "
                             "ones carry the argument, and struck ones are ruled out.");
}

} // namespace

Message Message::on(const LogicStep& step, Disclosure disclosure) {
    const Deduction& deduction = step.deduction;
    const bool hidesDigit = disclosure == Disclosure::Evidence && deduction.place;
    ExplanationLines argument =
        hidesDigit ? Explanation::withoutDigit(step) : Explanation::of(step);
    // The conclusion of a long explanation would be scrolled out of sight, so it also comes first.
    if (argument.size() > 5 && !hidesDigit) {
        argument.prepend({tr("Result: %1.").arg(Explanation::outcomeOf(deduction))});
    }
    return {{Tone::Plain, Words::technique(deduction.technique),
             needsCandidates(step) ? legendFor(argument) : QString()},
            argument,
            deduction.technique};
}

ExplanationLines Message::lines() const {
    ExplanationLines all = argument;
    for (const QString& paragraph : body.split(u'\n', Qt::SkipEmptyParts)) {
        all.append({paragraph});
    }
    return all;
}

} // namespace ninefold
