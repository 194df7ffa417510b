#include "app/cli/input.h"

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
            catchUp_();
            if (const QString omitted = describe(reader_->omissions()); !omitted.isEmpty()) {
                note(0, omitted);
            }
            reader_.reset();
            continue;
        }
        if (const auto* found = std::get_if<FoundPuzzle>(&*record)) {
            nameDoubts(*found);
        } else {
            report(errorOf(*record));
        }
        ++records_;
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

std::optional<int> Input::percentRead() const {
    if (!reader_ || file_->isSequential() || file_->size() == 0) {
        return std::nullopt;
    }
    return static_cast<int>(100 * file_->pos() / file_->size());
}

void Input::openNextFile() {
    const QString path = files_.takeFirst();
    records_ = 0;
    name_ = path == "-" ? "<stdin>" : path;
    if (file_.emplace(catchUp_).openForReading(path)) {
        reader_.emplace(*file_).setIgnoresVariants(ignoresVariants_);
    } else {
        report({QFileInfo(path).isDir() ? Fault::NotAFile : Fault::System, 0, 0,
                causeOfFailure(*file_)});
    }
}

void Input::nameDoubts(const FoundPuzzle& found) {
    if (!found.scan || found.scan->doubtful.empty()) {
        return;
    }
    QStringList cells;
    for (const Cell cell : found.scan->doubtful) {
        cells << QString::fromStdString(cell.name());
    }
    QString message = QString("check %1").arg(cells.join(u' '));
    if (records_ > 0 || found.page > 0) {
        message = QString("%1 (puzzle %2)").arg(message, QString::number(records_ + 1));
    }
    catchUp_();
    note(0, message);
}

void Input::report(const ReadError& error) {
    catchUp_();
    note(error.line,
         describe(error) + (error.fault == Fault::VariantInPicture
                                ? "; to take its digits all the same, use convert --as-classic"
                                : ""));
    status_ = ExitStatus::Failed;
}

} // namespace ninefold::cli
