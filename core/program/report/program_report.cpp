#include "core/program/report/program_report.h"

#include <QRegularExpression>

namespace ninefold {
namespace {

/// Bad indices often go unnoticed in C and C++, or crash the program somewhere else.
RuntimeError sanitizerErrorOf(Runner& runner, const Judgement& judgement, const QString& name) {
    static const QRegularExpression message(
        R"((?:runtime error: |ERROR: AddressSanitizer: |(?=Assertion '))(.*?)(?: on (?:unknown )?address.*)?(?:\n|$))");
    try {
        // The sanitizers need memory of their own.
        const Limits limits{2 * judgement.limits.time,
                            4 * judgement.rules.limitsFor(nullptr).memory};
        const CheckedRun run =
            runner.run(judgement.failure->grids(),
                       {.rules = judgement.rules, .limits = limits, .kind = BuildKind::Sanitized});
        const QString found = message.match(QString::fromUtf8(run.result.stderrStart)).captured(1);
        return found.isEmpty() ? RuntimeError() : RuntimeError{run.errorLine(name), found};
    } catch (const CannotRun&) {
        // Not every compiler has them.
        return {};
    }
}

/// An optimising compiler may make anything of it, so no other line counts.
RuntimeError missingReturnIn(const QString& warnings) {
    static const QRegularExpression warning(R"(:(\d+):\d+: warning: .* \[-Wreturn-type\])");
    return {warning.match(warnings).captured(1).toInt(),
            ProgramReport::tr("The function can end without a return, but it must give a value.")};
}

} // namespace

ProgramReport ProgramReport::of(Runner& runner, const Judgement& judgement, CellNames names) {
    ProgramReport report{judgement};
    if (!judgement.failure) {
        return report;
    }
    const CheckedRun& failure = *judgement.failure;
    const Build build = runner.buildFor(failure.input, judgement.rules, BuildKind::Plain);
    RuntimeError error{failure.errorLine(build.sourceName), failure.errorMessage()};
    if (const Language* language = runner.program().language; language && language->isNative()) {
        report.warnings = build.warnings;
        error = failure.verdict == JudgeVerdict::Time
                    ? RuntimeError()
                    : sanitizerErrorOf(runner, judgement, build.sourceName);
        // In C, that is no fault until the result is used. The sanitizer names the function's first
        // line, and the compiler its last.
        if ((error.line == 0 || (error.message.contains(u"without returning") &&
                                 missingReturnIn(build.warnings).line > 0)) &&
            (language->syntax == Syntax::Cpp || failure.verdict != JudgeVerdict::Format)) {
            error = missingReturnIn(build.warnings);
        }
    }
    // A program that is too slow has shown how it searches long before its limit.
    report.recorded = std::make_shared<const RecordedRun>(RecordedRun::record(
        runner, failure.input, {judgement.rules, std::chrono::seconds(3), failure.earlier}));
    if (runner.stop().stop_requested()) {
        throw CannotRun(Runner::tr("The program was stopped."));
    }
    report.fault = findFault(failure, *report.recorded, error, names);
    return report;
}

QString ProgramReport::finding() const {
    if (!judgement.failure) {
        return tr("It solved all %1 grids.").arg(judgement.total);
    }
    return Words::paragraph({judgement.failure->finding, fault.text});
}

QString ProgramReport::advice() const {
    // The grids alone would only guess, or blame a correct undo.
    return Words::paragraph(QStringList{fault.namesCause ? QString() : judgement.cause} +
                            judgement.notes);
}

} // namespace ninefold
