#include "ui/play/advice.h"

#include "core/words/words.h"
#include "ui/play/finish.h"
#include "ui/play/step_marks.h"

namespace ninefold {
namespace {

Advice onWrongEntries(CellSet cells, Lesson::Stage stage) {
    const int count = cells.size();
    const QString heading = count == 1 ? Advice::tr("An entry is wrong")
                                       : Advice::tr("%n entries are wrong", nullptr, count);
    if (stage == Lesson::Stage::Nudge) {
        return {Tone::Warning,
                heading,
                {Advice::tr("Put that right before going on. Look at your entries in %1.")
                     .arg(Words::of(unitsOf(cells.first()).back()))},
                Advice::tr("Show me")};
    }
    return {
        Tone::Warning,
        heading,
        {Advice::tr("The puzzle cannot be finished with what you entered in %1.")
             .arg(Words::of(cells)),
         Advice::tr(
             "Later moves may rest on a mistake. You can go back to just before the first one.")},
        count == 1 ? Advice::tr("Take it out") : Advice::tr("Take them out")};
}

Advice onShortNotes(CellSet cells, Lesson::Stage stage) {
    const QString heading = Advice::tr("A needed note is missing");
    if (stage == Lesson::Stage::Nudge) {
        return {Tone::Warning,
                heading,
                {Advice::tr("Your entries are right, but a cell's notes leave out the digit that "
                            "belongs there. Look at %1.")
                     .arg(Words::of(unitsOf(cells.first()).back()))},
                Advice::tr("Show me")};
    }
    return {
        Tone::Warning,
        heading,
        {Advice::tr(
             "Your entries are right, but the notes in %1 leave out the digit that belongs there.")
             .arg(Words::of(cells)),
         Advice::tr("Restoring them puts back every digit that fits.")},
        Advice::tr("Restore the notes")};
}

Advice onStep(const Lesson& lesson) {
    const LogicStep& step = *lesson.step();
    const std::size_t steps = lesson.hint.steps.size();
    Advice advice = lesson.stage == Lesson::Stage::Nudge ? Advice{Tone::Accent,
                                                                  Advice::tr("Where to look"),
                                                                  {Explanation::nudgeTowards(step)},
                                                                  Advice::tr("Explain")}
                                                         : Advice::on(step);
    if (steps > 1) {
        advice.paragraphs << Advice::tr("Step %1 of %2 towards the next digit.")
                                 .arg(lesson.stepsDone + 1)
                                 .arg(steps);
    }
    return advice;
}

QString legendFor(const Thoughts& argument) {
    return std::ranges::any_of(argument, [](const Thought& each) { return each.line.has_value(); })
               ? Advice::tr(
                     "Point at a line to see it on the board. A unit in brackets has no other "
                     "place for the digit. A hollow circle is taken as false, a full one as "
                     "true, and struck digits are ruled out.")
               : Advice::tr("The small digits are what each cell can still be. Circled "
                            "ones carry the argument, and struck ones are ruled out.");
}

Advice onGame(const Work& game, std::optional<Level> level) {
    const Puzzle& puzzle = game.puzzle;
    if (puzzle.clues.isEmpty()) {
        return {Tone::Plain,
                Advice::tr("No puzzle yet"),
                {Advice::tr("Have a new one made, or press F3 and type one in.")}};
    }
    if (isSolved(puzzle)) {
        return {Tone::Good, Advice::tr("Solved"),
                puzzle.revealed
                    ? QStringList{Advice::tr(
                          "The solution is filled in. Undo, or a move, hides it again.")}
                    : Finish::report(game, level)};
    }
    Advice advice{
        Tone::Plain,
        Advice::tr("Your move"),
        {Advice::tr(
            "A hint comes in three stages: where to look, why, and only then the move itself.")},
        Advice::tr("Hint")};
    if (const auto conflicts = findConflicts(puzzle.digits()); !conflicts.empty()) {
        advice = {Tone::Error, Advice::tr("Conflict"), {}, advice.nextMove};
        for (const Conflict& conflict : conflicts) {
            advice.paragraphs << Words::of(conflict);
        }
    }
    return advice;
}

} // namespace

Advice Advice::on(const Work& game, const Lesson& lesson, std::optional<Level> level) {
    const Puzzle& puzzle = game.puzzle;
    const Mistakes& mistakes = lesson.hint.mistakes;
    if (!mistakes.cluesAreSolvable) {
        return {Tone::Warning,
                tr("No solution"),
                {tr("The clues themselves cannot all be right. Enter mode shows which one may be "
                    "mistyped.")}};
    }
    if (!mistakes.wrongEntries.empty()) {
        return onWrongEntries(mistakes.wrongEntries, lesson.stage);
    }
    if (!mistakes.shortNotes.empty()) {
        return onShortNotes(mistakes.shortNotes, lesson.stage);
    }
    if (lesson.step()) {
        return onStep(lesson);
    }
    if (lesson.stage == Lesson::Stage::Approved && !isSolved(puzzle) && !puzzle.clues.isEmpty()) {
        return {Tone::Good,
                tr("No mistakes so far"),
                {tr("The puzzle can be finished from here.")},
                tr("Hint")};
    }
    return onGame(game, level);
}

Advice Advice::on(const LogicStep& step) {
    const Deduction& deduction = step.deduction;
    Thoughts argument = Explanation::of(step);
    // A long argument ends below the fold.
    if (argument.size() > 5) {
        argument.prepend({tr("Result: %1.").arg(Explanation::outcomeOf(deduction))});
    }
    return {Tone::Accent, Words::technique(deduction.technique),
            needsCandidates(step) ? QStringList{legendFor(argument)} : QStringList(),
            deduction.place ? tr("Enter it") : tr("Rule it out"), argument};
}

Thoughts Advice::thoughts() const {
    Thoughts all = argument;
    for (const QString& paragraph : paragraphs) {
        all.append({paragraph});
    }
    return all;
}

} // namespace ninefold
