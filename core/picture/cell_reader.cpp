#include "core/picture/cell_reader.h"

#include "core/board/conflicts.h"
#include "core/board/pattern.h"
#include "core/picture/cell_image.h"
#include "core/picture/markings.h"

#include <QFile>

#include <algorithm>
#include <map>
#include <numeric>
#include <opencv2/imgproc.hpp>
#include <span>

namespace ninefold::picture {
namespace {

Probabilities classify(const Patch& patch) {
    static const std::unique_ptr<Network> network = [] {
        QFile model(":/digits.model");
        return Network::load(model.open(QIODevice::ReadOnly) ? model.readAll() : QByteArray());
    }();
    const auto trace = std::make_unique<Network::Trace>();
    return network->classify(patch, *trace);
}

float oddsOfDigit(const Probabilities& odds) {
    return std::accumulate(odds.begin() + kinds::printed, odds.end(), 0.0F);
}

/// The run of rows with ink that is nearest the middle, so that grid lines do not count.
float heightOf(const Patch& patch) {
    const auto hasInk = [&](int y) {
        const auto* const row = &patch[static_cast<std::size_t>(y) * patchSide];
        return *std::max_element(row + 8, row + patchSide - 8) > 0.35F;
    };
    int top = patchSide / 2;
    int bottom = top;
    while (top > 2 && (hasInk(top - 1) || top > 13)) {
        --top;
    }
    while (bottom < patchSide - 2 && (hasInk(bottom) || bottom < 19)) {
        ++bottom;
    }
    return static_cast<float>(bottom - top) * 2 / cellSide;
}

/// A straightened grid in one of its four turns.
class StraightGrid {
public:
    /// Cuts of less than cutSide enlarge the digits.
    StraightGrid(cv::Mat image, int cut) : image_(std::move(image)), cut_(cut) {
        std::vector<float> contrasts(cellCount);
        for (const Cell cell : allCells) {
            contrasts[cell.index()] = cuttings_.emplace_back(cutOut(cell, {})).contrast();
        }
        std::ranges::sort(byContrast_, std::greater(),
                          [&](Cell cell) { return contrasts[cell.index()]; });
        floor_ = contrastFloorOf(contrasts);
    }

    const cv::Mat& image() const { return image_; }

    /// Of its clearest cells, the log of the odds that they hold upright digits.
    float uprightness() {
        float sum = 0;
        for (const Cell cell : std::span(byContrast_).first(20)) {
            sum += std::log(1.02F - firstLookAt(cell)[kinds::other]);
        }
        return sum;
    }

    CellReading read(Cell cell) {
        const CellImage& cellImage = cuttings_[cell.index()];
        Probabilities odds = firstLookAt(cell);
        // Only a cell in some doubt is worth four more looks.
        if (sightingOf(odds).certainty() < 0.97F) {
            for (const cv::Point shift : {cv::Point(3, 0), {-3, 0}, {0, 3}, {0, -3}}) {
                std::ranges::transform(odds, classify(cutOut(cell, shift).patch(floor_)),
                                       odds.begin(), std::plus());
            }
            std::ranges::transform(odds, odds.begin(), [](float sum) { return sum / 5; });
        }
        CellReading reading = sightingOf(odds);
        reading.ground = cellImage.ground();
        reading.ink = cellImage.ink();
        reading.height = heightOf(cellImage.patch(floor_));
        return reading;
    }

private:
    const Probabilities& firstLookAt(Cell cell) {
        if (!firstLooks_[cell]) {
            firstLooks_[cell] = classify(cuttings_[cell.index()].patch(floor_));
        }
        return *firstLooks_[cell];
    }

    static CellReading sightingOf(const Probabilities& odds) {
        CellReading reading;
        reading.notes = odds[kinds::pencilMarks];
        reading.number = odds[kinds::number];
        reading.odds[0] = odds[kinds::empty] + reading.notes + reading.number;
        for (int digit = 0; digit < unitSize; ++digit) {
            reading.odds[digit + 1] =
                odds[kinds::printed + digit] + odds[kinds::handwritten + digit];
        }
        const float byHand = std::accumulate(odds.begin() + kinds::handwritten, odds.end(), 0.0F);
        reading.handwriting = std::log((byHand + 1e-3F) / (oddsOfDigit(odds) - byHand + 1e-3F));
        return reading;
    }

    CellImage cutOut(Cell cell, cv::Point shift) const {
        const cv::Point corner = cv::Point(cell.column(), cell.row()) * cellSide + shift +
                                 cv::Point(1, 1) * (gridMargin + (cellSide - cut_) / 2);
        cv::Mat square;
        cv::resize(image_(cv::Rect(corner, cv::Size(cut_, cut_))), square, {cutSide, cutSide});
        return CellImage(square);
    }

    cv::Mat image_;
    int cut_;
    std::vector<CellImage> cuttings_;
    CellMap<std::optional<Probabilities>> firstLooks_;
    std::array<Cell, cellCount> byContrast_ = allCells;
    float floor_ = 0;
};

// A program may show one candidate throughout the grid in a disc, which looks a little like a
// digit. Such cells are unclear, all of one size, and smaller than the clear ones. They stay in
// doubt.
void blankHighlightedNotes(CellMap<CellReading>& cells) {
    std::vector<float> clear;
    std::map<float, std::vector<Cell>> unclear;
    for (const Cell cell : allCells) {
        if (cells[cell].certainty() < 0.9F) {
            unclear[cells[cell].height].push_back(cell);
        } else if (cells[cell].likeliest() > 0) {
            clear.push_back(cells[cell].height);
        }
    }
    if (std::ssize(clear) < fewestClues || hasHandwriting(cells)) {
        return;
    }
    std::ranges::sort(clear);
    for (const auto& [height, alike] : unclear) {
        for (const Cell cell : alike) {
            if (alike.size() >= 4 && height < 0.75F * clear[clear.size() / 2]) {
                cells[cell].odds = {0.85F};
            }
        }
    }
}

// Whoever writes candidates in some cells does so in others, and a large pair looks like a digit.
void favourNotes(CellMap<CellReading>& cells) {
    constexpr float weight = 6;
    for (const Cell cell : allCells) {
        CellReading& reading = cells[cell];
        const float added = reading.notes * (weight - 1);
        reading.odds[0] += added;
        reading.notes = (reading.notes + added) / (1 + added);
        std::ranges::for_each(reading.odds, [=](float& odds) { odds /= 1 + added; });
    }
}

GridReading surveyOf(const cv::Mat& straight, int cut) {
    StraightGrid best(straight, cut);
    // Most pictures are upright, and a few digits look much the same on their heads.
    float bestScore = best.uprightness() + 1;
    for (const auto turn :
         {cv::ROTATE_90_CLOCKWISE, cv::ROTATE_180, cv::ROTATE_90_COUNTERCLOCKWISE}) {
        if (bestScore > 0.5F) {
            break;
        }
        cv::Mat turned;
        cv::rotate(straight, turned, turn);
        StraightGrid sheet(turned, cut);
        if (const float score = sheet.uprightness(); score > bestScore) {
            bestScore = score;
            best = std::move(sheet);
        }
    }
    GridReading gridReading;
    for (const Cell cell : allCells) {
        gridReading.cells[cell] = best.read(cell);
    }
    if (gridReading.cellsWithNotes() >= 2 && hasHandwriting(gridReading.cells, 1)) {
        favourNotes(gridReading.cells);
    }
    blankHighlightedNotes(gridReading.cells);
    gridReading.straightened =
        best.image()(cv::Rect(gridMargin, gridMargin, unitSize * cellSide, unitSize * cellSide));
    return gridReading;
}

Grid digitsIn(const GridReading& gridReading) {
    Grid digits;
    for (const Cell cell : allCells) {
        if (const int digit = gridReading.cells[cell].likeliest(); digit > 0) {
            digits.set(cell, Digit(digit));
        }
    }
    return digits;
}

} // namespace

bool hasHandwriting(const CellMap<CellReading>& cells, int least) {
    const auto isPrinted = [](const CellReading& cell) {
        return cell.likeliest() > 0 && cell.handwriting < -1;
    };
    return std::ranges::count_if(cells, &CellReading::isPlainlyHandwritten) >= least &&
           std::ranges::count_if(cells, isPrinted) >= 12;
}

int GridReading::clearDigits() const {
    return static_cast<int>(std::ranges::count_if(cells, [](const CellReading& cell) {
        return cell.likeliest() > 0 && cell.certainty() > 0.8F;
    }));
}

int GridReading::cellsWithNotes() const {
    return static_cast<int>(std::ranges::count_if(
        cells, [](const CellReading& cell) { return cell.notes + cell.number > 0.9F; }));
}

bool GridReading::looksLikeSudoku() const {
    if (variant || isPlainlySudoku()) {
        return true;
    }
    constexpr int many = 18;
    // Small numbers pass for notes, but notes need a puzzle.
    const auto numbers =
        std::ranges::count_if(cells, [](const CellReading& cell) { return cell.number > 0.5F; });
    if (numbers >= many || (cellsWithNotes() >= many && clearDigits() < fewestClues - 2)) {
        return false;
    }
    const auto unclear = std::ranges::count_if(
        cells, [](const CellReading& cell) { return cell.certainty() < 0.6F; });
    // Any other table of numbers is full of clashes.
    const Grid digits = digitsIn(*this);
    return clearDigits() > unclear &&
           std::ssize(findConflicts(digits)) <= 2 + digits.filledCount() / 4;
}

bool GridReading::isPlainlySudoku() const {
    const Grid digits = digitsIn(*this);
    const int clear = clearDigits();
    return clear >= fewestClues && clear * 10 >= digits.filledCount() * 9 && !hasConflict(digits);
}

GridReading readCells(const cv::Mat& picture, const Lattice& lattice) {
    const cv::Mat straight = straightGridOf(picture, lattice);
    GridReading gridReading = surveyOf(straight, cutSide);
    gridReading.variant =
        variantDrawnIn(gridReading.straightened, gridReading.clearDigits() >= fewestClues);
    // Digits that are all tiny pass for pencil marks.
    if (gridReading.clearDigits() < fewestClues && !gridReading.variant) {
        if (GridReading enlarged = surveyOf(straight, cutSide * 5 / 8);
            enlarged.clearDigits() >= fewestClues) {
            return enlarged;
        }
    }
    return gridReading;
}

} // namespace ninefold::picture
