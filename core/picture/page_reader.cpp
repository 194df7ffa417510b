#include "core/picture/page_reader.h"

#include "core/picture/cell_image.h"
#include "core/picture/line_fitter.h"
#include "core/picture/proposals.h"
#include "core/picture/rule_correction.h"

#include <QBuffer>

#include <opencv2/imgproc.hpp>

namespace ninefold::picture {
namespace {

constexpr double leastScore = 0.6;

class Page {
public:
    explicit Page(const QImage& image)
        : image_(image.convertToFormat(QImage::Format_RGB888)),
          colour_(image_.height(), image_.width(), CV_8UC3, image_.bits(), image_.bytesPerLine()),
          grey_(greyOf(colour_)), fitter_(grey_) {}

    /// Found in a copy whose longer side is this long.
    std::vector<Quad> proposalsAt(int length) const {
        const double scale =
            std::min(static_cast<double>(length) / std::max(grey_.cols, grey_.rows), 2.0);
        if (std::min(grey_.cols, grey_.rows) * scale < unitSize) {
            return {};
        }
        cv::Mat copy;
        cv::resize(grey_, copy, {}, scale, scale, scale < 1 ? cv::INTER_AREA : cv::INTER_LINEAR);
        std::vector<Quad> proposals = proposeGrids(copy);
        for (Quad& quad : proposals) {
            std::ranges::transform(quad, quad.begin(),
                                   [=](cv::Point2f corner) { return corner / scale; });
        }
        return proposals;
    }

    const cv::Mat& colour() const { return colour_; }
    const LineFitter& fitter() const { return fitter_; }

private:
    static cv::Mat greyOf(const cv::Mat& colour) {
        cv::Mat grey;
        cv::cvtColor(colour, grey, cv::COLOR_RGB2GRAY);
        return grey;
    }

    QImage image_;
    cv::Mat colour_;
    cv::Mat grey_;
    LineFitter fitter_;
};

/// A lattice that fits, and what its cells hold.
struct FoundGrid : Fit {
    GridReading gridReading;
};

bool overlap(const Quad& first, const Quad& second) {
    return contains(first, centreOf(second)) || contains(second, centreOf(first));
}

// A page full of grids has lines everywhere, so a lattice over all of it fits fairly well too. Only
// its digits can show that a grid is real, and that nothing need be sought inside it.
void addGrids(const Page& page, const std::vector<Quad>& proposals, std::vector<FoundGrid>& grids) {
    std::size_t tries = 0;
    for (const Quad& quad : proposals) {
        if (std::ranges::any_of(grids, [&](const FoundGrid& grid) {
                const Quad corners = grid.lattice.corners();
                return overlap(corners, quad) &&
                       (grid.score > 0.9 || grid.gridReading.isPlainlySudoku()) &&
                       (grid.score > 0.95 || areaOf(quad) < areaOf(corners) / 2);
            })) {
            continue;
        }
        // Each grid that is found makes it worth looking for more.
        if (++tries > 48 + 12 * grids.size()) {
            return;
        }
        const Fit fit = page.fitter().fit(Lattice(quad, unitSize));
        const auto isRival = [&](const Fit& grid) {
            return overlap(grid.lattice.corners(), fit.lattice.corners());
        };
        if (fit.score <= leastScore / 2 || std::ranges::any_of(grids, [&](const FoundGrid& grid) {
                return isRival(grid) && grid.score >= fit.score;
            })) {
            continue;
        }
        // Close neighbours lower the score, since the lines seem to run on. The digits must make up
        // for that.
        if (GridReading gridReading = readCells(page.colour(), fit.lattice);
            fit.score > leastScore ? gridReading.looksLikeSudoku()
                                   : gridReading.isPlainlySudoku()) {
            std::erase_if(grids, isRival);
            grids.push_back({fit, std::move(gridReading)});
        }
    }
}

/// Larger grids first, and those of about one size in reading order.
void sortForReading(std::vector<FoundGrid>& grids) {
    const auto centre = [](const Fit& grid) { return centreOf(grid.lattice.corners()); };
    const auto pitch = [](const Fit& grid) { return grid.lattice.pitch(); };
    std::ranges::sort(grids, std::greater(), pitch);
    for (auto first = grids.begin(); first != grids.end();) {
        const double largest = pitch(*first);
        const auto end = std::find_if(first, grids.end(),
                                      [&](const Fit& grid) { return pitch(grid) < 0.8 * largest; });
        std::ranges::sort(first, end, {}, [&](const Fit& grid) { return centre(grid).y; });
        while (first != end) {
            const double below = centre(*first).y + largest * unitSize / 2;
            const auto rowEnd =
                std::find_if(first, end, [&](const Fit& grid) { return centre(grid).y > below; });
            std::ranges::sort(first, rowEnd, {}, [&](const Fit& grid) { return centre(grid).x; });
            first = rowEnd;
        }
    }
}

FoundPuzzle puzzleIn(const GridReading& gridReading, const Lattice& lattice,
                     std::optional<QSize> firstPage) {
    const cv::Mat& grid = gridReading.straightened;
    auto scan = std::make_shared<Scan>(
        Scan{jpegOf(QImage(grid.data, grid.cols, grid.rows, static_cast<qsizetype>(grid.step),
                           QImage::Format_RGB888))});
    if (firstPage) {
        std::ranges::transform(
            lattice.corners(), scan->corners.emplace().begin(), [&](cv::Point2d corner) {
                return QPointF(corner.x / firstPage->width(), corner.y / firstPage->height());
            });
    }
    return {.puzzle = correctByRules(gridReading.cells, *scan),
            .scan = scan,
            .omitted = {.cellsWithNotes = gridReading.cellsWithNotes()},
            .variant = gridReading.variant};
}

// Where few lines show, a grid counts only if it has enough clear digits and no clash.
std::optional<FoundGrid> faintGridAmong(const Page& page, std::vector<Quad> proposals) {
    proposals.resize(std::min<std::size_t>(proposals.size(), 8));
    for (const Quad& quad : proposals) {
        const Fit fit = page.fitter().fit(Lattice(quad, unitSize));
        if (fit.score < 0.12) {
            continue;
        }
        for (const Lattice& lattice : {Lattice(quad, unitSize), fit.lattice}) {
            if (GridReading gridReading = readCells(page.colour(), lattice);
                gridReading.isPlainlySudoku()) {
                return FoundGrid{{lattice, fit.score}, gridReading};
            }
        }
    }
    return std::nullopt;
}

/// A puzzle has some, and a table has none.
bool hasBlanks(const Page& page, const Lattice& lattice) {
    const cv::Mat grid = lattice.straighten(page.colour(), 1, cutSide, 0);
    std::vector<float> contrasts;
    for (int i = 0; i < lattice.size() * lattice.size(); ++i) {
        const auto [row, column] = std::div(i, lattice.size());
        contrasts.push_back(
            CellImage(grid(cv::Rect(column * cutSide, row * cutSide, cutSide, cutSide)))
                .contrast());
    }
    std::ranges::sort(contrasts);
    return contrasts[contrasts.size() / 4] <= contrasts.back() / 4;
}

std::optional<int> otherSizeAmong(const Page& page, std::vector<Quad> proposals) {
    proposals.resize(std::min<std::size_t>(proposals.size(), 4));
    std::optional<int> likeliest;
    double best = 0.85;
    for (const int size : {25, 16, 12, 10, 8, 6, 4}) {
        for (const Quad& quad : proposals) {
            const Fit grid = page.fitter().fit(Lattice(quad, size));
            // A box of a larger grid fits as well as the whole.
            if (grid.score > best + (likeliest ? 0.03 : 0) && hasBlanks(page, grid.lattice)) {
                best = grid.score;
                likeliest = size;
            }
        }
    }
    return likeliest;
}

} // namespace

RecordQueue readPage(const QImage& page, bool isFirst) {
    const auto firstPage = isFirst ? std::optional(page.size()) : std::nullopt;
    const Page picture(page);
    RecordQueue records;
    const std::vector<Quad> proposals = picture.proposalsAt(1000);
    std::vector<FoundGrid> grids;
    addGrids(picture, proposals, grids);
    // Blurred lines join up when small, and small grids show only when large.
    if (grids.empty()) {
        addGrids(picture, picture.proposalsAt(500), grids);
    }
    if (const int length = std::max(page.width(), page.height());
        length >= (grids.empty() ? 700 : 1400)) {
        std::vector<Quad> more = picture.proposalsAt(1800);
        std::erase_if(more, [&](const Quad& quad) {
            return !grids.empty() && std::sqrt(areaOf(quad)) > length / 8.0;
        });
        addGrids(picture, more, grids);
    }
    // Beside a puzzle, a patch of print with a digit or two is none.
    const auto isSparse = [](const FoundGrid& grid) {
        return grid.gridReading.clearDigits() < unitSize && !grid.gridReading.variant;
    };
    if (!std::ranges::all_of(grids, isSparse)) {
        std::erase_if(grids, isSparse);
    }
    sortForReading(grids);
    for (const FoundGrid& grid : grids) {
        records.emplace_back(puzzleIn(grid.gridReading, grid.lattice, firstPage));
    }
    if (!records.empty()) {
        return records;
    }
    if (const auto faint = faintGridAmong(picture, proposals)) {
        records.emplace_back(puzzleIn(faint->gridReading, faint->lattice, firstPage));
    } else if (const auto size = otherSizeAmong(picture, proposals)) {
        records.emplace_back(DamagedPuzzle{{Fault::OtherSize, 0, *size}});
    }
    return records;
}

FoundPuzzle readWithin(const QImage& page, const Corners& corners) {
    Quad quad;
    std::ranges::transform(corners, quad.begin(), [&](QPointF corner) {
        return cv::Point2f(cv::Point2d(corner.x() * page.width(), corner.y() * page.height()));
    });
    quad = inOrder(quad);
    if (!cv::isContourConvex(quad) || areaOf(quad) < cellCount) {
        refuse(Fault::NoGridInPicture);
    }
    const Page picture(page);
    const Lattice marked(quad, unitSize);
    const Fit fit = picture.fitter().fit(marked);
    const Lattice& lattice = fit.score > leastScore ? fit.lattice : marked;
    return puzzleIn(readCells(picture.colour(), lattice), lattice, page.size());
}

QByteArray jpegOf(const QImage& image) {
    QBuffer file;
    image.save(&file, "JPEG", 75);
    return file.data();
}

} // namespace ninefold::picture
