#include "core/io/formats/json.h"

#include "core/board/pattern.h"
#include "core/io/field_names.h"
#include "core/io/format_table.h"
#include "core/io/formats/json_grid.h"
#include "core/io/grid_rules.h"
#include "core/io/variants.h"

#include <QMultiMap>
#include <QRegularExpression>

#include <algorithm>

namespace ninefold {

namespace {

struct NamedGrid {
    QString key;
    Record record;

    Puzzle* puzzle() {
        auto* found = std::get_if<FoundPuzzle>(&record);
        return found ? &found->puzzle : nullptr;
    }
};

/// Says whether `other` only goes with `puzzle`, which then has all that is worth keeping of it.
bool absorbs(Puzzle& puzzle, const Puzzle& other, const QString& otherKey) {
    static const QRegularExpression progress(
        "current|state|progress|user|player|saved|entries|values|work|^(board|grid|cells)$",
        QRegularExpression::CaseInsensitiveOption);
    if (puzzle.clues.isEmpty() || other == puzzle) {
        return false;
    }
    const bool continues = fillsIn(other.clues, puzzle.clues);
    if (continues && other.clues.isFull()) {
        return true;
    }
    const bool isApart = std::ranges::none_of(
        allCells, [&](Cell cell) { return other.clues[cell] && puzzle.clues[cell]; });
    // Under names such as "easy" and "hard", one may well extend the other.
    if (otherKey.contains(progress) &&
        (continues || (isApart && roleOfName(otherKey) != FieldRole::Puzzle))) {
        adoptProgress(puzzle, other);
        return true;
    }
    return false;
}

void dropCompanions(std::vector<NamedGrid>& grids) {
    // More grids than this are a collection by name, not one game's.
    constexpr std::size_t mostOfOneGame = 16;
    const auto isTemplate = [](NamedGrid& grid) {
        return grid.puzzle() && *grid.puzzle() == Puzzle{};
    };
    if (grids.size() <= mostOfOneGame && !std::ranges::all_of(grids, isTemplate)) {
        std::erase_if(grids, isTemplate);
    }
    for (std::size_t i = grids.size() <= mostOfOneGame ? grids.size() : 0; i-- > 0;) {
        NamedGrid& other = grids[i];
        if (other.puzzle() && std::ranges::any_of(grids, [&](NamedGrid& own) {
                return own.puzzle() && absorbs(*own.puzzle(), *other.puzzle(), other.key);
            })) {
            grids.erase(grids.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
}

void applyMask(Puzzle& puzzle, const QString& key, const CellMap<bool>& mask) {
    const auto marked = [&](bool isFilled) {
        return std::ranges::count_if(allCells, [&](Cell cell) {
            return mask[cell] && puzzle.clues[cell].has_value() == isFilled;
        });
    };
    const auto meaning = marksClues(key);
    // No puzzle has fewer than 17 clues, so a mask of errors or highlights is none of clues.
    if (!meaning && marked(false) == 0 && marked(true) >= fewestClues &&
        marked(true) < puzzle.clues.filledCount()) {
        refuse(Fault::UnknownMask, 0, key);
    }
    for (const Cell cell : allCells) {
        if (meaning && mask[cell] != *meaning && puzzle.clues[cell]) {
            puzzle.entries.set(cell, puzzle.clues[cell]);
            puzzle.clues.set(cell, std::nullopt);
        }
    }
}

bool holdsNotes(const QString& key, const QJsonValue& value) {
    static const QRegularExpression notes("note|candidate|pencil|mark",
                                          QRegularExpression::CaseInsensitiveOption);
    const qsizetype size = value.toArray().size();
    return ((size == unitSize && value[0][0].isArray()) ||
            (size == cellCount && value[0].isArray())) &&
           key.contains(notes);
}

/// A puzzle as its object's masks, notes and rules leave it.
Puzzle completed(Puzzle puzzle, const QJsonObject& object) {
    refuseVariantFields(object);
    for (auto field = object.begin(); field != object.end(); ++field) {
        if (const auto mask = maskIn(*field)) {
            applyMask(puzzle, field.key(), *mask);
        } else if (holdsNotes(field.key(), *field)) {
            adoptProgress(puzzle, {.notes = readJsonGrid(*field).notes});
        }
    }
    return puzzle;
}

class JsonWalk {
public:
    explicit JsonWalk(QByteArray text) : text_(std::move(text)) {}

    void collect(const QJsonValue& value, bool isDocument = false) {
        if (value.isObject()) {
            collectObject(value.toObject(), isDocument);
        } else if (resemblesJsonGrid(value)) {
            found.push_back(recordOf(0, [&] { return readJsonGrid(value); }));
        } else {
            // Const, or iterating would copy the list.
            const QJsonArray items = value.toArray();
            for (const QJsonValue item : items) {
                collect(item);
            }
        }
    }

    RecordQueue found;

private:
    void collectObject(const QJsonObject& object, bool isDocument) {
        for (const FormatRow* row : formatTable()) {
            if (auto record = row->readObject ? row->readObject(object, text_) : std::nullopt) {
                found.push_back(std::move(*record));
                return;
            }
        }
        const std::size_t before = found.size();
        collectFields(object, isDocument ? keysAsWritten(object) : object.keys());
        auto* only = found.size() == before + 1 ? std::get_if<FoundPuzzle>(&found.back()) : nullptr;
        if (only != nullptr && only->puzzle.title.empty() && only->puzzle.author.empty()) {
            only->puzzle.title =
                object[u"title"].toString(object[u"name"].toString()).toStdString();
            only->puzzle.author = object[u"author"].toString().toStdString();
        }
    }

    void collectFields(const QJsonObject& object, const QStringList& keys) {
        std::vector<NamedGrid> grids;
        for (const QString& key : keys) {
            const QJsonValue value = object[key];
            const FieldRole role = roleOfName(key);
            const bool isWords =
                value.isString() && role != FieldRole::Puzzle && role != FieldRole::Other;
            // Nine boxes or columns would pass for nine rows.
            if (isWords || role == FieldRole::Solution || key == u"boxes" || key == u"columns" ||
                maskIn(value) || holdsNotes(key, value)) {
                continue;
            }
            if (resemblesJsonGrid(value)) {
                grids.push_back({key, recordOf(0, [&] { return readJsonGrid(value); })});
            } else if (role == FieldRole::Puzzle && value.toDouble() > 1e40) {
                // 81 digits without their quotes.
                grids.push_back({key, DamagedPuzzle{{Fault::BadField, 0, 0, key}}});
            } else {
                collect(value);
            }
        }
        dropCompanions(grids);
        for (NamedGrid& grid : grids) {
            found.push_back(grid.puzzle()
                                ? recordOf(0, [&] { return completed(*grid.puzzle(), object); })
                                : grid.record);
        }
    }

    // Qt sorts an object's keys, and the order of "easy", "medium" and "hard" matters.
    QStringList keysAsWritten(const QJsonObject& object) const {
        constexpr qsizetype fewEnoughToLookUp = 200;
        QMultiMap<qsizetype, QString> byPosition;
        for (const QString& key :
             object.size() <= fewEnoughToLookUp ? object.keys() : QStringList()) {
            byPosition.insert(text_.indexOf('"' + key.toUtf8() + '"'), key);
        }
        return byPosition.isEmpty() ? object.keys() : byPosition.values();
    }

    QByteArray text_;
};

} // namespace

RecordQueue recordsInJson(const QJsonValue& value, const QByteArray& text, bool isDocument) {
    JsonWalk walk(text);
    walk.collect(value, isDocument);
    return std::move(walk.found);
}

} // namespace ninefold
