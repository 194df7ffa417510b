#include "core/picture/inks.h"

#include "core/board/cell_set.h"
#include "core/board/pattern.h"

#include <algorithm>

namespace ninefold::picture {
namespace {

template <typename Value>
float medianOver(CellSet cells, const Value& valueOf) {
    std::vector<float> values;
    for (const Cell cell : cells) {
        values.push_back(valueOf(cell));
    }
    std::ranges::nth_element(values, values.begin() + std::ssize(values) / 2);
    return values[values.size() / 2];
}

template <typename Test>
CellSet thoseOf(CellSet cells, const Test& passes) {
    CellSet found;
    for (const Cell cell : cells) {
        if (passes(cell)) {
            found.insert(cell);
        }
    }
    return found;
}

/// Two axes of hue, and lightness. That counts for less, since blur makes a thin digit pale.
cv::Vec3f axesOf(const cv::Vec3f& rgb) {
    return {(rgb[0] - rgb[1]) * 0.8F, (rgb[0] + rgb[1] - 2 * rgb[2]) * 0.45F,
            (rgb[0] + rgb[1] + rgb[2]) * 0.14F};
}

struct Colour {
    cv::Vec3f ink;
    cv::Vec3f ground;

    bool operator==(const Colour&) const = default;
};

Colour colourOf(const CellReading& cell) {
    return {axesOf(cell.ink), axesOf(cell.ground)};
}

/// Some of the ground shows through any ink, so a shadow or a tinted cell explains a part of the
/// difference between two.
float distanceBetween(const Colour& first, const Colour& second) {
    const cv::Vec3f inks = first.ink - second.ink;
    const cv::Vec3f grounds = first.ground - second.ground;
    const float share = std::clamp(inks.dot(grounds) / (grounds.dot(grounds) + 1), 0.0F, 0.7F);
    return static_cast<float>(cv::norm(inks - grounds * share));
}

bool isLightOnDark(const Colour& colour) {
    return colour.ink[2] > colour.ground[2];
}

class Inks {
public:
    Inks(const CellMap<CellReading>& cells, CellSet digits)
        : cells_(&cells), digits_(digits), isOnPaper_(hasHandwriting(cells)) {
        for (const Cell cell : allCells) {
            colours_[cell] = colourOf(cells[cell]);
        }
    }

    /// The digits to compare all others with: of the colours that enough digits share, the
    /// plainest. Where some are handwritten, the printed ones.
    CellSet findClues() const {
        CellSet best =
            thoseOf(digits_, [&](Cell cell) { return !isOnPaper_ || at(cell).handwriting < -1; });
        float plainest = std::numeric_limits<float>::max();
        for (const Cell cell : isOnPaper_ ? CellSet() : digits_) {
            const CellSet alike = thoseOf(digits_, [&](Cell other) {
                return distanceBetween(colours_[cell], colours_[other]) < 18;
            });
            const float vividness =
                std::hypot(colours_[cell].ink[0], colours_[cell].ink[1]) -
                static_cast<float>(cv::norm(at(cell).ink - at(cell).ground)) / 12 -
                static_cast<float>(alike.size()) / 4;
            if (alike.size() >= fewestClues && vividness < plainest) {
                plainest = vividness;
                best = alike;
            }
        }
        return best;
    }

    CellMap<float> oddsAgainst(CellSet clues) const {
        const Colour usual = usualIn(clues);
        const auto distance = [&](Cell cell) { return distanceBetween(colours_[cell], usual); };
        // Hairlines have little colour to differ by.
        const auto strength = static_cast<float>(cv::norm(usual.ink - usual.ground));
        const float spread = medianOver(clues, distance);
        const float limit = std::clamp(strength / 4, 7.0F, 18.0F) + 4 * spread;
        const bool hasAnyHandwriting = hasHandwriting(*cells_, 1);
        const float height = medianOver(clues, [this](Cell cell) { return at(cell).height; });

        CellMap<float> odds;
        for (const Cell cell : allCells) {
            odds[cell] = std::clamp(8 * (distance(cell) / limit - 1), -6.0F, 6.0F);
            // A selected cell may be shown in reverse, whatever it holds.
            if (isLightOnDark(colours_[cell]) != isLightOnDark(usual)) {
                odds[cell] = -1;
            }
            // The weights are from a logistic regression on photos. Colour alone never makes an
            // entry, since a clue may be highlighted.
            const float byHand =
                1.2F * at(cell).handwriting - 4.4F +
                6.5F * std::min(std::log(1 + distance(cell) / (3 + spread)), 1.7F) +
                10 * std::min(std::abs(at(cell).height / height - 1), 0.4F);
            if (hasAnyHandwriting) {
                odds[cell] = isOnPaper_ ? byHand : std::max(odds[cell], byHand);
            }
        }
        return odds;
    }

    /// Where a program shades the cells of its clues, and no others: the digits outside those.
    CellSet findUnshaded() const {
        const CellSet blanks = CellSet::all() - digits_;
        if (blanks.size() < 5) {
            return {};
        }
        const auto gap = [this](Cell cell, const Colour& other) {
            return cv::norm(colours_[cell].ground - other.ground);
        };
        const Colour plain = usualIn(blanks);
        // In a blurred photo, a digit's own ink tints its cell a little.
        const float least = 10 + 6 * medianOver(blanks, [&](Cell cell) {
                                     return static_cast<float>(gap(cell, plain));
                                 });
        const CellSet tinted =
            thoseOf(digits_, [&](Cell cell) { return gap(cell, plain) > least; });
        if (tinted.size() < fewestClues) {
            return {};
        }
        const Colour shade = usualIn(tinted);
        const CellSet unshaded =
            thoseOf(CellSet::all(), [&](Cell cell) { return gap(cell, plain) < gap(cell, shade); });
        return (blanks - unshaded).size() <= 1 ? digits_ & unshaded : CellSet();
    }

private:
    Colour usualIn(CellSet cells) const {
        Colour usual;
        for (int axis = 0; axis < 3; ++axis) {
            usual.ink[axis] =
                medianOver(cells, [&](Cell cell) { return colours_[cell].ink[axis]; });
            usual.ground[axis] =
                medianOver(cells, [&](Cell cell) { return colours_[cell].ground[axis]; });
        }
        return usual;
    }

    const CellReading& at(Cell cell) const { return (*cells_)[cell]; }

    const CellMap<CellReading>* cells_;
    CellSet digits_;
    bool isOnPaper_;
    CellMap<Colour> colours_;
};

} // namespace

CellMap<float> oddsOfEntries(const CellMap<CellReading>& cells) {
    const CellSet digits =
        thoseOf(CellSet::all(), [&](Cell cell) { return cells[cell].likeliest() > 0; });
    CellMap<float> odds;
    if (digits.size() > fewestClues) {
        const Inks inks(cells, digits);
        const CellSet unshaded = inks.findUnshaded();
        odds = inks.oddsAgainst(unshaded.empty() ? inks.findClues() : digits - unshaded);
        for (const Cell cell : unshaded) {
            odds[cell] = std::max(odds[cell], 4.0F);
        }
    }
    const CellSet entries = thoseOf(digits, [&](Cell cell) { return odds[cell] >= 0; });
    const bool areAllClues = (digits - entries).size() < fewestClues;
    // A program may light up every copy of the selected digit, clues too.
    const auto isLit = [&](Cell cell) {
        const CellSet copies = thoseOf(digits, [&](Cell other) {
            return cells[other].likeliest() == cells[cell].likeliest();
        });
        return entries == copies && !hasHandwriting(cells, 1);
    };
    for (const Cell cell : allCells) {
        if (areAllClues) {
            odds[cell] = -6;
        } else if (entries.contains(cell) && entries.size() > 1 && isLit(cell)) {
            odds[cell] = -1;
        }
    }
    return odds;
}

} // namespace ninefold::picture
