#include "core/program/record/record_reader.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QVarLengthArray>

#include <charconv>

namespace ninefold {
namespace {

QJsonArray arrayIn(QByteArrayView line) {
    return QJsonDocument::fromJson(line.sliced(1).toByteArray()).array();
}

QVarLengthArray<qint64, cellCount + 1> numbersIn(QByteArrayView line) {
    QVarLengthArray<qint64, cellCount + 1> numbers;
    for (const char* next = line.begin() + 1; next != line.end() && *next == ' ';) {
        next = std::from_chars(next + 1, line.end(), numbers.emplace_back(0)).ptr;
    }
    return numbers;
}

} // namespace

RecordReader::RecordReader(const Grid& clues, std::vector<Site> sites)
    : recorder_(clues), board_(clues) {
    trace_.sites = std::move(sites);
}

void RecordReader::feed(QByteArrayView text) {
    lines_.feed(text, [this](QByteArrayView line) { parseLine(line); });
}

// The program can write to the file too, so nothing in it is trusted.
void RecordReader::parseLine(QByteArrayView line) {
    const char tag = line.isEmpty() ? ' ' : line.front();
    hasBoard_ |= tag == 'f';
    isCopyNext_ |= tag == 'c';
    isComplete_ |= tag == 'x';
    if (tag == 's') {
        const QJsonArray site = arrayIn(line);
        const auto count = static_cast<int>(trace_.sites.size());
        trace_.sites.push_back({static_cast<Site::Kind>(site.at(0).toInt() & 3), site.at(1).toInt(),
                                site.at(2).toInt(), std::clamp(site.at(3).toInt(), -1, count - 1),
                                site.at(4).toString(), site.at(5).toString()});
    } else if (tag == 'v' && trace_.size() <= Trace::eventLimit) {
        const QJsonArray call = arrayIn(line);
        trace_.variables.push_back(
            {call.at(0).toString(), call.at(1).toInt(), call.at(2).toVariant().toStringList()});
    }
    if (tag == 's' || tag == 'v' || line.isEmpty()) {
        return;
    }
    const auto numbers = numbersIn(line);
    if (numbers.isEmpty() || numbers[0] < 0 || numbers[0] >= std::ssize(trace_.sites)) {
        return;
    }
    const int site = trace_.lastSite = static_cast<int>(numbers[0]);
    if (const std::size_t kind = std::string_view("ebnl").find(tag); tag == 'w') {
        addWrite(site, std::span(numbers.begin() + 1, numbers.end()));
    } else if (kind != std::string_view::npos && numbers.size() == 3) {
        addEvent(static_cast<TraceEvent::Kind>(kind), site, numbers[1], numbers[2]);
    }
}

void RecordReader::addWrite(int site, std::span<const qint64> cells) {
    for (const qint64 code : cells) {
        if (const auto digit = static_cast<int>(code % 10); code >= 0 && code / 10 < cellCount) {
            board_.set(Cell(static_cast<int>(code / 10)),
                       digit > 0 ? std::optional(Digit(digit)) : std::nullopt);
        }
    }
    const int line = trace_.sites[site].line;
    const std::size_t before = recorder_.stepCount();
    // No line erased what an abandoned copy held.
    recorder_.moveTo(board_, line, isCopyNext_ ? 0 : line);
    usesCopies_ |= std::exchange(isCopyNext_, false) && recorder_.stepCount() > before + 1;
    trace_.boardSite = trace_.boardSite < 0 ? site : trace_.boardSite;
}

void RecordReader::addEvent(TraceEvent::Kind kind, int site, qint64 link, qint64 value) {
    if (trace_.size() < Trace::eventLimit) {
        trace_.events.push_back({kind, site,
                                 static_cast<int>(std::clamp<qint64>(link, 0, trace_.size()) - 1),
                                 value, static_cast<StepCount>(recorder_.stepCount()),
                                 static_cast<int>(trace_.variables.size()) - 1});
    }
}

} // namespace ninefold
