#include "ui/code/judgement_display.h"

#include "core/board/conflicts.h"
#include "core/words/words.h"

#include <QRegularExpression>

namespace ninefold {

PanelText JudgementDisplay::textOf(const Results& results) {
    if (!results.report) {
        return results.failure
                   ? PanelText{Tone::Warning, tr("Could not run"), results.failure->text}
                   : PanelText();
    }
    const Judgement& judgement = results.report->judgement;
    const QString wrong = tr("Wrong answer");
    const std::array verdicts{tr("Accepted"),
                              tr("No output"),
                              tr("Wrong format"),
                              tr("Input ignored"),
                              wrong,
                              wrong,
                              wrong,
                              wrong,
                              tr("Several grids"),
                              tr("Not the smallest"),
                              tr("Out of time"),
                              tr("Out of memory"),
                              tr("Crash")};
    static_assert(std::tuple_size_v<decltype(verdicts)> ==
                  static_cast<int>(JudgeVerdict::Crash) + 1);
    const QString& verdict = verdicts[static_cast<std::size_t>(judgement.verdict())];
    if (!judgement.failure) {
        return {Tone::Good, verdict, results.report->finding()};
    }
    const int blanks = cellCount - judgement.failure->input.filledCount();
    const std::array headings{tr("%1, on a full grid"), tr("%1, on a grid of one blank"),
                              tr("%1, on a grid of %n blanks", nullptr, blanks)};
    const QString& fault = results.report->fault.text;
    return {Tone::Error, headings[std::min(blanks, 2)].arg(verdict),
            fault.isEmpty() ? judgement.failure->finding : fault};
}

QString JudgementDisplay::adviceOf(const Results& results) {
    if (!results.report) {
        return {};
    }
    const ProgramReport& report = *results.report;
    return Words::paragraph(
        {results.speed ? results.speed->advice() : QString(), report.advice(),
         report.recorded && !report.recorded->hasCrashed ? report.recorded->remark : QString()});
}

QString JudgementDisplay::outputOf(const Results& results) {
    if (results.speed) {
        return results.speed->table();
    }
    if (!results.report || !results.report->judgement.failure) {
        return results.failure ? results.failure->details : QString();
    }
    const CheckedRun& failure = *results.report->judgement.failure;
    QStringList parts;
    const auto add = [&](const QString& heading, const QString& text) {
        if (!text.isEmpty()) {
            parts << heading + u'\n' + text;
        }
    };
    add(tr("The compiler's warnings:"), results.report->warnings);
    add(tr("On standard error:"), failure.stderrTail());
    // The board shows a grid better.
    add(tr("It printed:"), failure.answer ? QString() : failure.printed());
    return parts.join("\n\n");
}

QString JudgementDisplay::tallyOf(const Results& results) {
    if (!results.report) {
        return {};
    }
    const Judgement& judgement = results.report->judgement;
    const QString passed = QString::number(judgement.passed);
    const QString total = QString::number(judgement.total);
    if (judgement.passed == 0) {
        return tr("None of %1 grids passed").arg(total);
    }
    // The speed report's times are of other grids, and would seem to contradict this one.
    const double slowest = std::chrono::duration<double>(judgement.slowest).count();
    return results.speed ? tr("%1 of %2 grids passed").arg(passed, total)
                         : tr("%1 of %2 grids passed, the slowest in %3 s")
                               .arg(passed, total, QString::number(slowest, 'f', 2));
}

std::vector<int> JudgementDisplay::linesOf(const Results& results) {
    static const QRegularExpression place(
        R"((?m):(\d+):(?:\d+:)? (?:fatal )?error|", line (\d+)|js:(\d+)$)");
    if (results.report) {
        return results.report->fault.lines;
    }
    const auto match = place.match(results.failure ? results.failure->details : QString());
    return match.hasMatch() ? std::vector{match.captured(match.lastCapturedIndex()).toInt()}
                            : std::vector<int>();
}

BoardScene JudgementDisplay::sceneOf(const CheckedRun& failure) {
    const Grid shown = failure.answer.value_or(failure.input);
    BoardScene scene;
    for (const Cell cell : allCells) {
        CellAppearance& look = scene.cells[cell];
        look.digit = shown[cell];
        look.ink = shown[cell] == failure.input[cell] ? DigitStyle::Clue : DigitStyle::Entry;
        if (!failure.input[cell]) {
            look.tint = Tone::Accent;
            look.remark = tr("A blank in the input.");
        } else if (shown[cell] != failure.input[cell]) {
            look.ring = Ring::Clash;
            look.remark = tr("The clue here was changed.");
        }
    }
    for (const Conflict& conflict : findConflicts(shown)) {
        for (const Cell cell : conflict.cells) {
            scene.cells[cell].ring = Ring::Clash;
        }
    }
    return scene;
}

} // namespace ninefold
