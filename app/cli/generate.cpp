#include "app/cli/command.h"
#include "app/cli/pipeline.h"
#include "core/logic/generator.h"
#include "core/logic/hint_order.h"
#include "core/logic/pattern_filler.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace ninefold::cli {
namespace {

std::pair<Rating, Rating> ratingsIn(const QString& text) {
    static const QRegularExpression range(R"(^(\d\d?(?:\.\d)?)(?:-(\d\d?(?:\.\d)?))?$)");
    const QRegularExpressionMatch match = range.match(text);
    const int lowest = qRound(match.captured(1).toDouble() * 10);
    const int highest = qRound(match.captured(match.lastCapturedIndex()).toDouble() * 10);
    if (lowest > highest || highest < 10 || highest > 120) {
        throw Abort(QString("--rating takes a range within 1.0 to 12.0, such as 4.2-4.4, not '%1'")
                        .arg(text));
    }
    return {Rating(lowest), Rating(highest + 1)};
}

std::string_view techniqueIn(const QString& text) {
    QStringList names;
    for (const std::string_view name : hintTechniques()) {
        if (names.emplace_back(QString::fromUtf8(name)).compare(text, Qt::CaseInsensitive) == 0) {
            return name;
        }
    }
    throw Abort(QString("--technique takes one of %1, not '%2'").arg(names.join(", "), text));
}

CellSet patternIn(const QString& text) {
    const QList<uint> characters = text.toUcs4();
    if (characters.size() != cellCount) {
        throw Abort(QString("--pattern takes 81 characters, with . for a blank, not %1")
                        .arg(characters.size()));
    }
    CellSet pattern;
    for (const Cell cell : allCells) {
        pattern |= characters[cell.index()] == '.' ? CellSet() : CellSet(cell);
    }
    return pattern;
}

/// Nothing if a level and a symmetry are all that is asked for.
std::optional<PuzzleRequest> requestIn(const Arguments& arguments, const GeneratorOptions& recipe) {
    if (!arguments.has("technique") && !arguments.has("rating") && !arguments.has("pattern")) {
        return std::nullopt;
    }
    PuzzleRequest request{.symmetry = recipe.symmetry, .seed = recipe.seed};
    if (arguments.has("rating")) {
        request.ratings = ratingsIn(arguments.text("rating"));
    }
    if (arguments.has("level")) {
        const auto [lowest, end] = ratingsOf(recipe.level);
        const auto asked = request.ratings.value_or(std::pair(lowest, end));
        request.ratings = {std::max(asked.first, lowest), std::min(asked.second, end)};
        if (request.ratings->first >= request.ratings->second) {
            throw Abort("that --level has no puzzle with that --rating");
        }
    }
    if (arguments.has("technique")) {
        request.technique = techniqueIn(arguments.text("technique"));
    }
    if (arguments.has("pattern")) {
        request.pattern = patternIn(arguments.text("pattern"));
        request.symmetry = arguments.has("symmetry") ? recipe.symmetry : Symmetry::None;
        if (!mayHavePuzzle(orbitOf(*request.pattern, request.symmetry))) {
            throw Abort("that pattern has no puzzle: it needs 17 clues, and no two empty rows or "
                        "columns through the same boxes");
        }
    }
    return request;
}

ExitStatus runGenerate(const Arguments& arguments, Output& output) {
    GeneratorOptions recipe;
    recipe.level = arguments.choice("level", allLevels).value_or(recipe.level);
    recipe.symmetry = arguments.choice("symmetry", allSymmetries).value_or(recipe.symmetry);
    recipe.seed = arguments.number("seed", 0).value_or(QRandomGenerator::system()->generate64());
    const Format format = arguments.choice("to", allFormats).value_or(Format::Line);
    const qint64 count = arguments.number("count", 0).value_or(1);
    if (count > 1 && !holdsSeveral(format)) {
        throw Abort(QString("a .%1 file holds one puzzle, and --count asks for more")
                        .arg(suffixOf(format)));
    }

    const std::optional<PuzzleRequest> request = requestIn(arguments, recipe);
    std::stop_source givingUp;
    OrderedPool<std::optional<Grid>> pool(threadsAskedFor(arguments));
    for (qint64 index = 0; index < count || pool.pending() > 0;) {
        if (index < count && !pool.isFull()) {
            pool.submit([=, own = index++, stop = givingUp.get_token()] {
                return request ? findPuzzle(*request, own, stop) : generatePuzzle(recipe, own);
            });
        } else if (const auto clues = pool.takeOldest()) {
            output.writePuzzle({*clues}, format);
            output.flush();
        } else {
            givingUp.request_stop();
            printMessage("ninefold-cli: no such puzzle turned up in five seconds, and there may be "
                         "none; ask for less");
            return ExitStatus::Unsolved;
        }
    }
    return ExitStatus::Done;
}

} // namespace

Command generateCommand() {
    return {
        "generate",
        "Make new puzzles that have exactly one solution.",
        "ninefold-cli generate --count 6 --level hard --seed 1",
        {{"count", "Make N puzzles. The default is 1.", "N"},
         {"level",
          QString("One of: %1. The default is medium.")
              .arg(Arguments::namesOf(allLevels).join(", ")),
          "LEVEL"},
         {"symmetry",
          QString("The pattern of the clues. One of: %1. The default is rotational.")
              .arg(Arguments::namesOf(allSymmetries).join(", ")),
          "SYMMETRY"},
         {"technique", "A puzzle whose hints use it, such as W-wing.", "NAME"},
         {"rating", "A rating or a range, such as 4.2-4.4.", "RANGE"},
         {"pattern", "The places of the clues: 81 characters, with . for a blank.", "CELLS"},
         {"seed", "The same N gives the same puzzles. The default is random.", "N"},
         formatOption("The format to write; the default is line."),
         threadsOption()},
        runGenerate,
        {},
    };
}

} // namespace ninefold::cli
