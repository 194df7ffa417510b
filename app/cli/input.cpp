#include "app/cli/input.h"

#include <QFile>
#include <QFileInfo>

namespace ninefold::cli {

std::optional<Record> Input::next() {
    while (reader_ || !files_.isEmpty()) {
        if (!reader_) {
            openNextFile();
            continue;
        }
        auto record = reader_->next();
        if (!record) {
            reader_.reset();
            continue;
        }
        if (!std::holds_alternative<FoundPuzzle>(*record)) {
            report(errorOf(*record));
        }
        if (!std::holds_alternative<ReadError>(*record)) {
            return record;
        }
    }
    return std::nullopt;
}

void Input::note(qint64 line, const QString& message) const {
    const QString place = line > 0 ? name_ + u':' + QString::number(line) : name_;
    printMessage(place + ": " + message);
}

void Input::openNextFile() {
    const QString path = files_.takeFirst();
    const bool isStandard = path == "-";
    name_ = isStandard ? "<stdin>" : path;
    auto file = std::make_unique<QFile>(path);
    if (isStandard ? file->open(stdin, QIODevice::ReadOnly) : file->open(QIODevice::ReadOnly)) {
        device_ = std::move(file);
        reader_.emplace(*device_);
    } else {
        report(
            {QFileInfo(path).isDir() ? Fault::NotAFile : Fault::System, 0, 0, file->errorString()});
    }
}

void Input::report(const ReadError& error) {
    note(error.line, describe(error));
    status_ = ExitStatus::Failed;
}

} // namespace ninefold::cli
