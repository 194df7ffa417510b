#include "ui/play/play_message.h"

#include "core/board/conflicts.h"
#include "core/game/progress.h"
#include "core/words/words.h"

namespace ninefold {
namespace {

PlayMessage saying(Tone tone, const QString& heading, const QString& body,
                   const QString& nextMove = {}) {
    return {{{tone, heading, body}}, nextMove};
}

PlayMessage onWrongEntries(CellSet cells, HintState::Stage stage) {
    const int count = cells.size();
    const QString heading = count == 1 ? PlayMessage::tr("An entry is wrong")
                                       : PlayMessage::tr("%n entries are wrong", nullptr, count);
    if (stage == HintState::Stage::WhereToLook) {
        return saying(Tone::Warning, heading,
                      PlayMessage::tr("Put that right before going on. Look at your entries in %1.")
                          .arg(Words::of(unitsOf(cells.first()).back())),
                      PlayMessage::tr("Show me"));
    }
    return saying(Tone::Warning, heading,
                  PlayMessage::tr("The puzzle cannot be finished with what you entered in %1.")
                      .arg(Words::of(cells)),
                  count == 1 ? PlayMessage::tr("Take it out") : PlayMessage::tr("Take them out"));
}

PlayMessage onMissingNotes(CellSet cells, HintState::Stage stage) {
    const QString heading = PlayMessage::tr("A needed note is missing");
    if (stage == HintState::Stage::WhereToLook) {
        return saying(Tone::Warning, heading,
                      PlayMessage::tr("Your entries are right, but a cell's notes leave out the "
                                      "digit that belongs there. Look at %1.")
                          .arg(Words::of(unitsOf(cells.first()).back())),
                      PlayMessage::tr("Show me"));
    }
    return saying(
        Tone::Warning, heading,
        PlayMessage::tr(
            "Your entries are right, but the notes in %1 leave out the digit that belongs there.")
                .arg(Words::of(cells)) +
            u'\n' + PlayMessage::tr("Restoring them puts back every digit that fits."),
        PlayMessage::tr("Restore the notes"));
}

PlayMessage onStep(const HintState& hintState) {
    const LogicStep& step = *hintState.step();
    const QString technique = Words::technique(step.deduction.technique);
    if (hintState.stage == HintState::Stage::Done) {
        return {{{Tone::Plain, technique, Explanation::of(step).last().text},
                 {},
                 step.deduction.technique},
                PlayMessage::tr("Hint")};
    }
    PlayMessage message =
        hintState.stage == HintState::Stage::WhereToLook
            ? saying(Tone::Plain, technique, Explanation::whereToLook(step),
                     PlayMessage::tr("Show me why"))
            : PlayMessage{Message::on(step, Disclosure::Evidence),
                          step.deduction.place ? PlayMessage::tr("Enter the digit")
                                               : PlayMessage::tr("Rule it out")};
    message.text.technique = step.deduction.technique;
    if (const std::size_t steps = hintState.hint.steps.size(); steps > 1) {
        message.text.body += u'\n' + PlayMessage::tr("Step %1 of %2 towards the next digit.")
                                         .arg(hintState.stepsDone + 1)
                                         .arg(steps);
    }
    return message;
}

PlayMessage onGame(const Puzzle& puzzle) {
    if (const auto conflicts = findConflicts(puzzle.digits()); !conflicts.empty()) {
        QStringList lines;
        for (const Conflict& conflict : conflicts) {
            lines << Words::of(conflict);
        }
        return saying(Tone::Error, PlayMessage::tr("Conflict"), lines.join(u'\n'),
                      PlayMessage::tr("Hint"));
    }
    return saying(Tone::Plain, PlayMessage::tr("Your move"),
                  PlayMessage::tr("%1 of %2 filled")
                      .arg(puzzle.entries.filledCount())
                      .arg(cellCount - puzzle.clues.filledCount()),
                  PlayMessage::tr("Hint"));
}

} // namespace

PlayMessage PlayMessage::on(const Puzzle& puzzle, const HintState& hintState) {
    const Mistakes& mistakes = hintState.hint.mistakes;
    if (puzzle.clues.isEmpty()) {
        return saying(Tone::Plain, tr("No puzzle yet"),
                      tr("Choose a level for a new one, or type yours in under Clues."));
    }
    if (isSolved(puzzle)) {
        return puzzle.revealed ? saying(Tone::Plain, tr("The solution"),
                                        tr("Undo, or a move, brings your game back."))
                               : saying(Tone::Good, tr("Solved"), {});
    }
    if (!mistakes.cluesAreSolvable) {
        return saying(Tone::Warning, tr("No solution"),
                      tr("The clues themselves cannot all be right. One may be mistyped."));
    }
    if (!mistakes.wrongEntries.empty()) {
        return onWrongEntries(mistakes.wrongEntries, hintState.stage);
    }
    if (!mistakes.missingNotes.empty()) {
        return onMissingNotes(mistakes.missingNotes, hintState.stage);
    }
    if (hintState.step()) {
        return onStep(hintState);
    }
    if (hintState.stage == HintState::Stage::Approved) {
        return saying(Tone::Good, tr("No mistakes so far"),
                      tr("The puzzle can be finished from here."), tr("Hint"));
    }
    return onGame(puzzle);
}

} // namespace ninefold
