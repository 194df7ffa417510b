#include "app/cli/path_printer.h"

#include "core/words/explanation.h"
#include "core/words/words.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ninefold::cli {
namespace {

QString candidateText(Candidate candidate) {
    return Words::of(candidate.cell) + u'=' + Words::of(candidate.digit);
}

} // namespace

void PathPrinter::printWord(std::string_view word, CellSet cells) {
    begin();
    QStringList names;
    for (const Cell cell : cells) {
        names << Words::of(cell);
    }
    QJsonObject object{{"verdict", QString::fromUtf8(word)}};
    if (!names.isEmpty()) {
        object["cells"] = QJsonArray::fromStringList(names);
    }
    asJson_ ? printObject(object)
            : output_->writeLine(std::string(word) +
                                 (names.isEmpty() ? "" : ": " + names.join(u' ').toStdString()));
}

void PathPrinter::printPath(const LogicalPath& path) {
    begin();
    int number = 0;
    for (const LogicStep& step : path) {
        const Deduction& deduction = step.deduction;
        const QString rating = Words::of(deduction.rating);
        const QString text = Explanation::textOf(step);
        if (!asJson_) {
            output_->writeLine(QString("%1. %2 (%3): %4")
                                   .arg(QString::number(++number),
                                        Words::technique(deduction.technique), rating, text)
                                   .toStdString());
            continue;
        }
        QJsonArray remove;
        for (const Candidate candidate : deduction.remove) {
            remove.append(candidateText(candidate));
        }
        printObject({{"technique", deduction.technique},
                     {"rating", rating},
                     {"text", text},
                     {"place",
                      deduction.place ? QJsonArray{candidateText(*deduction.place)} : QJsonArray()},
                     {"remove", remove}});
    }
    if (path.empty() && asJson_) {
        printObject({{"verdict", "unique"}});
    } else if (path.empty()) {
        output_->writeLine("The grid is full already.");
    }
}

void PathPrinter::begin() {
    ++puzzle_;
    output_->beginResult(!asJson_);
}

void PathPrinter::printObject(QJsonObject object) {
    object["puzzle"] = puzzle_;
    output_->writeLine(QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString());
}

} // namespace ninefold::cli
