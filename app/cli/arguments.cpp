#include "app/cli/arguments.h"

namespace ninefold::cli {

std::optional<qint64> Arguments::number(const QString& option, qint64 least) const {
    if (!has(option)) {
        return std::nullopt;
    }
    bool isNumber = false;
    const qint64 value = text(option).toLongLong(&isNumber);
    if (!isNumber || value < least) {
        throw Abort(QString("--%1 takes a whole number from %2 up, not '%3'")
                        .arg(option, QString::number(least), text(option)));
    }
    return value;
}

QStringList Arguments::files(qsizetype skipped) const {
    const QStringList named = operands().mid(skipped);
    return named.isEmpty() ? QStringList{"-"} : named;
}

qsizetype Arguments::indexAmong(const QString& option, const QStringList& names) const {
    const qsizetype index = names.indexOf(text(option));
    if (index < 0) {
        throw Abort(
            QString("--%1 takes one of %2, not '%3'").arg(option, names.join(", "), text(option)));
    }
    return index;
}

QCommandLineOption formatOption(const QString& description) {
    const QString formats = Arguments::namesOf(allFormats).join(", ");
    return {"to", QString("%1 One of: %2.").arg(description, formats), "FORMAT"};
}

QCommandLineOption strategyOption() {
    const QString names = Arguments::namesOf(presets()).join(", ");
    return {"strategy", QString("One of: %1. The default is textbook.").arg(names), "S"};
}

std::optional<Strategy> presetIn(const Arguments& arguments) {
    const Preset* preset = arguments.row("strategy", presets());
    return preset ? std::optional(preset->strategy) : std::nullopt;
}

} // namespace ninefold::cli
