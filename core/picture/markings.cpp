#include "core/picture/markings.h"

#include "core/picture/cell_image.h"

#include <numeric>
#include <opencv2/imgproc.hpp>

namespace ninefold::picture {
namespace {

/// Between two neighbouring cells.
struct Edge {
    Cell first;
    Cell second;
    /// How much ink its line has, and how far the two cells' colours are apart.
    float weight = 0;
    float step = 0;
    /// Whether another line runs beside it, within each of the two cells.
    bool isOutlined = false;
};

float quantileOf(std::vector<float> values, double share) {
    const auto at = values.begin() +
                    static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, at);
    return *at;
}

cv::Rect squareOf(Cell cell) {
    return {cell.column() * cellSide, cell.row() * cellSide, cellSide, cellSide};
}

class Markings {
public:
    explicit Markings(const cv::Mat& grid) : ink_(grid.size()) {
        const cv::Scalar mean = cv::mean(grid);
        const bool isPaper = cv::norm(mean) > 140;
        for (const Cell cell : allCells) {
            cv::Mat square;
            cv::resize(grid(squareOf(cell)), square, {cutSide, cutSide});
            grounds_[cell] = CellImage(square).ground();
            // A shadow on paper weakens the ink too.
            const double light =
                isPaper ? std::max(cv::norm(grounds_[cell]), 60.0) / cv::norm(mean) : 1;
            const cv::Mat_<cv::Vec3b> pixels = grid(squareOf(cell));
            cv::Mat_<float> ink = ink_(squareOf(cell));
            std::ranges::transform(pixels, ink.begin(), [&](const cv::Vec3f& pixel) {
                return static_cast<float>(cv::norm(pixel - grounds_[cell]) / light);
            });
        }
        for (const Cell cell : allCells) {
            if (cell.column() + 1 < unitSize) {
                addEdge(cell, Cell(cell.index() + 1));
            }
            if (cell.row() + 1 < unitSize) {
                addEdge(cell, Cell(cell.index() + unitSize));
            }
        }
    }

    /// A cage's sum stands in one corner of its first cell. Corner marks use the others too.
    bool hasSums() const {
        cv::Mat_<float> small = ink_.clone();
        for (const cv::Size line : {cv::Size(25, 1), cv::Size(1, 25)}) {
            cv::morphologyEx(small, small, cv::MORPH_TOPHAT, cv::Mat::ones(line, CV_8U));
        }
        constexpr int inset = 4;
        constexpr int side = 16;
        constexpr int far = cellSide - inset - side;
        const std::array<cv::Point, 4> corners{
            {{inset, inset}, {far, inset}, {far, far}, {inset, far}}};
        std::array<int, 4> counts{};
        for (const Cell cell : allCells) {
            std::array<double, 4> inks{};
            std::ranges::transform(corners, inks.begin(), [&](cv::Point corner) {
                return cv::mean(
                    small(cv::Rect(squareOf(cell).tl() + corner, cv::Size(side, side))))[0];
            });
            const auto most = std::ranges::max_element(inks) - inks.begin();
            std::ranges::sort(inks);
            counts[most] += inks[3] > 1.4 * inks[2] + 5 ? 1 : 0;
        }
        std::ranges::sort(counts);
        return counts[3] >= 14 && counts[3] >= 4 * counts[2];
    }

    /// Cages are outlined along some edges, where tiles are along all.
    bool hasCages() const {
        const auto outlined = std::ranges::count_if(edges_, &Edge::isOutlined);
        return outlined > std::ssize(edges_) * 3 / 10 && outlined < std::ssize(edges_) * 9 / 10;
    }

    /// Whether the edges that measure most part the grid into nines that are not its boxes.
    bool hasOtherRegions(float Edge::* measure) const {
        std::vector<Edge> edges = edges_;
        std::ranges::stable_sort(edges, {}, measure);
        std::array<int, cellCount> regions{};
        std::iota(regions.begin(), regions.end(), 0);
        const auto sizeOf = [&](int region) { return std::ranges::count(regions, region); };
        for (const Edge& edge : edges) {
            const int from = regions[edge.first.index()];
            const int to = regions[edge.second.index()];
            if (sizeOf(from) + sizeOf(to) <= unitSize) {
                std::ranges::replace(regions, from, to);
            }
        }
        std::vector<float> within;
        std::vector<float> between;
        int offBoxes = 0;
        for (const Edge& edge : edges) {
            const bool parts = regions[edge.first.index()] != regions[edge.second.index()];
            (parts ? between : within).push_back(edge.*measure);
            offBoxes += parts != (edge.first.box() != edge.second.box()) ? 1 : 0;
        }
        // Bands of shading would make rows or columns.
        const auto across = std::ranges::count_if(edges, [&](const Edge& edge) {
            return edge.first.row() == edge.second.row() &&
                   regions[edge.first.index()] == regions[edge.second.index()];
        });
        const auto inNines = std::ranges::count(regions, unitSize, sizeOf);
        return inNines >= cellCount - 2 * unitSize && offBoxes >= 12 && across > unitSize &&
               std::ssize(within) - across > unitSize &&
               quantileOf(between, 0.15) > 1.15 * quantileOf(within, 0.9) + 5;
    }

private:
    void addEdge(Cell first, Cell second) {
        // Across the edge, as far as a cage's outline may lie, and along its middle.
        constexpr int reach = 12;
        constexpr int margin = 20;
        const cv::Point corner = squareOf(second).tl();
        const bool isUpright = first.row() == second.row();
        cv::Mat_<float> profile;
        cv::reduce(ink_(isUpright ? cv::Rect(corner.x - reach, corner.y + margin, 2 * reach,
                                             cellSide - margin - 10)
                                  : cv::Rect(corner.x + margin, corner.y - reach,
                                             cellSide - margin - 10, 2 * reach)),
                   profile, isUpright ? 0 : 1, cv::REDUCE_AVG);
        const auto hasRidge = [&](int direction) {
            const auto at = [&](int distance) {
                return profile(direction > 0 ? reach + distance : reach - 1 - distance);
            };
            float dip = at(0);
            for (int distance = 1; distance < reach - 3; ++distance) {
                if (at(distance) > std::max(dip, at(distance + 3)) * 1.15F + 6) {
                    return true;
                }
                dip = std::min(dip, at(distance));
            }
            return false;
        };
        edges_.push_back({first, second,
                          std::accumulate(&profile(reach - 6), &profile(reach + 6), 0.0F),
                          static_cast<float>(cv::norm(grounds_[first] - grounds_[second])),
                          hasRidge(1) && hasRidge(-1)});
    }

    /// How far each pixel is from the ground of its cell.
    cv::Mat_<float> ink_;
    CellMap<cv::Vec3f> grounds_;
    std::vector<Edge> edges_;
};

} // namespace

std::optional<Variant> variantDrawnIn(const cv::Mat& straightened, bool hasClues) {
    const Markings markings(straightened);
    if ((!hasClues || markings.hasCages()) && markings.hasSums()) {
        return Variant::Killer;
    }
    if (markings.hasOtherRegions(&Edge::weight) || markings.hasOtherRegions(&Edge::step)) {
        return Variant::Jigsaw;
    }
    return std::nullopt;
}

} // namespace ninefold::picture
