#include "core/picture/training/photo_cells.h"

#include "core/board/geometry.h"
#include "core/picture/cell_image.h"
#include "core/picture/line_fitter.h"
#include "core/picture/proposals.h"

#include <QFile>
#include <QImageReader>

#include <iostream>
#include <opencv2/imgproc.hpp>

namespace ninefold::picture {
namespace {

QList<QStringList> rowsOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("cannot read %s", qPrintable(path));
    }
    QList<QStringList> rows;
    for (const QString& line : QString::fromUtf8(file.readAll()).split(u'\n')) {
        if (const QStringList fields = line.split(u'\t'); fields.value(1).size() == cellCount) {
            rows << fields;
        }
    }
    return rows;
}

cv::Mat bestGridIn(const QString& path) {
    QImageReader reader(path);
    reader.setAutoTransform(true);
    QImage image = reader.read().convertToFormat(QImage::Format_RGB888);
    const cv::Mat colour(image.height(), image.width(), CV_8UC3, image.bits(),
                         image.bytesPerLine());
    cv::Mat grey;
    cv::cvtColor(colour, grey, cv::COLOR_RGB2GRAY);
    const LineFitter fitter(grey);
    std::vector<Quad> proposals = proposeGrids(grey);
    proposals.resize(std::min<std::size_t>(proposals.size(), 16));
    Fit best{Lattice(proposals.front(), unitSize), 0};
    for (const Quad& quad : proposals) {
        if (best.score < 0.93) {
            best = std::ranges::max(best, fitter.fit(Lattice(quad, unitSize)), {}, &Fit::score);
        }
    }
    return straightGridOf(colour, best.lattice);
}

/// `shape` takes a step in the cut to one in the grid.
cv::Mat cutAround(const cv::Mat& grid, cv::Point2d centre,
                  const cv::Matx22d& shape = {1, 0, 0, 1}) {
    const cv::Point2d corner = centre - shape * cv::Point2d(cutSide / 2.0, cutSide / 2.0);
    cv::Mat square;
    cv::warpAffine(
        grid, square,
        cv::Matx23d(shape(0, 0), shape(0, 1), corner.x, shape(1, 0), shape(1, 1), corner.y),
        {cutSide, cutSide}, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
    return square;
}

int digitOf(int kind) {
    return kind < kinds::printed ? 0 : (kind - kinds::printed) % unitSize + 1;
}

} // namespace

PhotoCells::PhotoCells(const QString& folder, const QString& masks, const Network& network,
                       std::uint64_t seed)
    : random_(seed) {
    const QList<QStringList> masksByName = rowsOf(masks);
    const auto trace = std::make_unique<Network::Trace>();
    for (const QStringList& label : rowsOf(folder + "/LABELS.tsv")) {
        const auto mask = std::ranges::find_if(
            masksByName, [&](const QStringList& row) { return label[0].startsWith(row[0]); });
        const bool isPen = mask != masksByName.end();
        const std::vector<Example> found = examplesIn(bestGridIn(folder + '/' + label[0]), label[1],
                                                      isPen ? mask->at(1) : label[2]);
        const auto isRead = [&](const Example& example) {
            const Probabilities odds = network.classify(
                CellImage(cutAround(example.grid, example.centre)).patch(example.floor), *trace);
            return digitOf(static_cast<int>(std::ranges::max_element(odds) - odds.begin())) ==
                   digitOf(example.kind);
        };
        if (std::ranges::count_if(found, isRead) < cellCount * 2 / 3) {
            std::cerr << "Left out: " << label[0].toStdString() << '\n';
            continue;
        }
        // A real pen is rarer here than pasted digits, and print is plentiful.
        const std::size_t handCopies = isPen ? 6 : 3;
        for (const Example& example : found) {
            const bool isByHand =
                example.kind == kinds::pencilMarks || example.kind >= kinds::handwritten;
            examples_.insert(examples_.end(), isByHand ? handCopies : 1, example);
        }
    }
}

std::vector<PhotoCells::Example> PhotoCells::examplesIn(const cv::Mat& grid, const QString& digits,
                                                        const QString& clues) {
    std::vector<Example> examples;
    std::vector<float> contrasts;
    for (const Cell cell : allCells) {
        const QChar symbol = digits[cell.index()];
        const int first = clues[cell.index()] == u'.' ? kinds::handwritten : kinds::printed;
        const int blank = symbol == u'?' ? kinds::pencilMarks : kinds::empty;
        const cv::Point2d centre = cv::Point2d(cell.column() + 0.5, cell.row() + 0.5) * cellSide +
                                   cv::Point2d(gridMargin, gridMargin);
        examples.push_back(
            {grid, centre, 0, symbol.isDigit() ? first + symbol.digitValue() - 1 : blank});
        contrasts.push_back(CellImage(cutAround(grid, centre)).contrast());
    }
    std::ranges::for_each(examples, [floor = contrastFloorOf(contrasts)](Example& example) {
        example.floor = floor;
    });
    return examples;
}

std::pair<Patch, int> PhotoCells::next() {
    const Example& example = examples_[random_.uniform(0, static_cast<int>(examples_.size()))];
    // Print must stay as regular as it is, and candidates as small.
    const bool isFree = example.kind >= kinds::handwritten;
    const double slack = isFree ? 0.2 : 0.05;
    const double step = between(isFree ? 0.8 : 0.92, isFree ? 1.2 : 1.1);
    cv::Matx22d shape;
    random_.fill(shape, cv::RNG::UNIFORM, -slack, slack);
    const cv::Point2d shift{random_.gaussian(2), random_.gaussian(2)};
    cv::Mat square =
        cutAround(example.grid, example.centre + shift, (shape + cv::Matx22d::eye()) * step);
    const double roll = between(0, 1);
    if (roll < 0.3) {
        cv::GaussianBlur(square, square, {}, between(0.6, 1.8));
    } else if (roll < 0.4 && isFree) {
        cv::dilate(square, square, cv::Mat::ones(2, 2, CV_8U));
    } else if (roll < 0.47) {
        cv::erode(square, square, cv::Mat::ones(2, 2, CV_8U));
    }
    return {CellImage(square).patch(example.floor * static_cast<float>(between(0.7, 1.3))),
            example.kind};
}

} // namespace ninefold::picture
