#include "app/cli/command.h"
#include "app/cli/user_program.h"
#include "core/program/report/program_report.h"
#include "core/program/report/speed_report.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ninefold::cli {
namespace {

QString textOf(const SpeedReport& speed) {
    return speed.table() + u'\n' + speed.advice();
}

QByteArray jsonOf(const ProgramReport& report, const std::optional<SpeedReport>& speed) {
    const Judgement& judgement = report.judgement;
    QJsonArray lines;
    std::ranges::for_each(report.fault.lines, [&](int line) { lines.append(line); });
    QJsonObject object{{"verdict", QString::fromUtf8(nameOf(judgement.verdict()))},
                       {"rules", QString::fromUtf8(judgement.rules.name)},
                       {"text", Words::paragraph({report.finding(), report.advice()})},
                       {"lines", lines}};
    if (judgement.failure) {
        object["input"] = QString::fromStdString(judgement.failure->input.toLine());
    }
    if (speed) {
        object["speed"] = textOf(*speed);
    }
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QString linesOf(const ProgramReport& report) {
    QStringList lines;
    for (const int line : report.fault.lines) {
        lines << QString("%1: %2").arg(line, 4).arg(
            report.recorded->source.lines().value(line - 1).trimmed());
    }
    return lines.join(u'\n');
}

QString textOf(const ProgramReport& report, bool isRecognised) {
    const Judgement& judgement = report.judgement;
    const Rules& rules = judgement.rules;
    QString text =
        QString("%1\n%2\nRules: %3 (%4)%5")
            .arg(QString::fromUtf8(nameOf(judgement.verdict())),
                 Words::paragraph({report.finding(), report.advice()}),
                 QString::fromUtf8(rules.name), rules.title(), isRecognised ? ", recognised" : "");
    const auto add = [&](const QString& heading, const QString& body) {
        text += body.isEmpty() ? QString() : "\n\n" + heading + u'\n' + body;
    };
    if (const auto& failure = judgement.failure) {
        add("Lines to look at:", linesOf(report));
        add("Its variables then:",
            report.fault.variables ? report.fault.variables->values.join("   ") : QString());
        const QByteArray input = rules.inputOf(failure->grids());
        add("Input:", (input.isEmpty() ? rules.textOf(failure->input) : input).trimmed());
        if (rules.delivery == Rules::Delivery::Call && failure->answer) {
            add("The board afterwards:", rules.textOf(*failure->answer).trimmed());
        }
        add("It printed:", failure->printed());
        add("On standard error:", failure->stderrTail());
        add("The compiler's warnings:", report.warnings);
    }
    return withoutControlCharacters(text);
}

ExitStatus runJudge(const Arguments& arguments, Output& output) {
    const JudgeOptions options{rulesIn(arguments), timeLimitIn(arguments), arguments.has("hard")};
    if (arguments.operands().size() != 1) {
        throw Abort("judge takes one PROGRAM. See 'ninefold-cli judge --help'.");
    }
    ExitStatus status = ExitStatus::Done;
    runUserProgram(arguments.operands().front(), [&](Runner& runner) {
        const ProgramReport report = ProgramReport::of(runner, judge(runner, options), {});
        status = report.judgement.failure ? ExitStatus::Unsolved : ExitStatus::Done;
        // The verdict need not wait for the speed report.
        if (!arguments.has("json")) {
            output.writeLine(textOf(report, !options.rules).toStdString());
            output.flush();
        }
        std::optional<SpeedReport> speed;
        if (status == ExitStatus::Done && !arguments.has("no-speed-report")) {
            speed = SpeedReport::of(runner, report.judgement);
        }
        if (arguments.has("json")) {
            output.writeLine(jsonOf(report, speed).toStdString());
        } else if (speed) {
            output.writeLine(("\nSpeed:\n" + textOf(*speed)).toStdString());
        }
    });
    return status;
}

} // namespace

Command judgeCommand() {
    return {
        "judge",
        "Run your solver, with your own rights, and find a small grid that it fails.",
        "ninefold-cli judge solver.cpp",
        {rulesOption(),
         timeLimitOption("Of the processor, for each grid. The default is the judge's own, or 5."),
         {"hard", "Add puzzles that defeat reading order."},
         {"no-speed-report", "Do not time an accepted program on harder grids."},
         {"json", "Print one JSON object."}},
        runJudge,
        "PROGRAM",
    };
}

} // namespace ninefold::cli
