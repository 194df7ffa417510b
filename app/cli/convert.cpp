#include "app/cli/input.h"

#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

namespace ninefold::cli {
namespace {

ExitStatus convertAll(const Arguments& arguments, Format format, Output& output) {
    Input input(arguments.files(), [&] { output.flush(); });
    input.setIgnoresVariants(arguments.has("as-classic"));
    WorkParts leftOut;
    while (const auto record = input.next()) {
        if (const auto* found = std::get_if<FoundPuzzle>(&*record)) {
            output.writePuzzle(found->puzzle, format, found->secondsPlayed);
            leftOut |= partsLeftOut(format, found->puzzle);
        }
    }
    if (leftOut != WorkParts()) {
        printMessage(QString("ninefold-cli: left out, since the format '%1' cannot hold them: %2")
                         .arg(QString::fromUtf8(nameOf(format)), namesOf(leftOut).join(", ")));
    }
    return input.status();
}

bool isSameFile(const QString& input, const QString& output) {
    std::error_code missing;
    return std::filesystem::equivalent(
        QFileInfo(input == "-" ? "/dev/stdin" : input).filesystemFilePath(),
        QFileInfo(output).filesystemFilePath(), missing);
}

// A pipe or a device cannot be replaced all at once, and must not be replaced at all.
ExitStatus convertToStream(const Arguments& arguments, Format format, const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::Append)) {
        throw Abort(QString("cannot write to %1: %2").arg(path, file.errorString()));
    }
    Output output(file, path);
    const ExitStatus status = convertAll(arguments, format, output);
    output.finish();
    return status;
}

ExitStatus convertToFile(const Arguments& arguments, Format format, const QString& path) {
    // /dev/stdout stands for whatever is open there, even if that is an ordinary file.
    if (const QFileInfo info(path);
        info.exists() && (!info.isFile() || path == "/dev/stdout" || path.startsWith("/dev/fd/"))) {
        return convertToStream(arguments, format, path);
    }
    QSaveFile file(path);
    const auto failure = [&] {
        return Abort(QString("cannot write to %1: %2").arg(path, file.errorString()));
    };
    if (!file.open(QIODevice::WriteOnly)) {
        throw failure();
    }
    Output output(file, path);
    const ExitStatus status = convertAll(arguments, format, output);
    const bool replacesInput = std::ranges::any_of(
        arguments.files(), [&](const QString& input) { return isSameFile(input, path); });
    if (status == ExitStatus::Failed && (replacesInput || !output.hasResults())) {
        throw Abort(QString("%1 was not written, since the input could not all be read").arg(path));
    }
    output.finish();
    if (!file.commit()) {
        throw failure();
    }
    return status;
}

ExitStatus runConvert(const Arguments& arguments, Output& output) {
    const auto format = arguments.choice("to", allFormats);
    if (!format) {
        throw Abort(QString("convert needs --to with one of %1")
                        .arg(Arguments::namesOf(allFormats).join(", ")));
    }
    if (arguments.has("output") && arguments.text("output") != "-") {
        return convertToFile(arguments, *format, arguments.text("output"));
    }
    return convertAll(arguments, *format, output);
}

} // namespace

Command convertCommand() {
    return {
        "convert",
        "Write the puzzles in another format.",
        "ninefold-cli convert --to judge -o puzzles.txt puzzles.sdm",
        {formatOption("The format to write."),
         {{"o", "output"}, "Write to this file, not standard output.", "FILE"},
         {"as-classic", "Read a picture of a jigsaw or killer as a classic puzzle."}},
        runConvert,
    };
}

} // namespace ninefold::cli
