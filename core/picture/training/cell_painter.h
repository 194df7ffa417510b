#pragma once

#include "core/picture/network.h"

#include <QPainterPath>
#include <QStringList>

#include <opencv2/core.hpp>

class QPainter;

namespace ninefold::picture {

/// Makes up cells from fonts and pen strokes, as a camera or a screen would deliver them.
class CellPainter {
public:
    /// Each family is a list of font files. All families are drawn equally often.
    CellPainter(const QList<QStringList>& printed, const QList<QStringList>& handwritten,
                std::uint64_t seed);

    /// A patch, and the kind of cell that it shows.
    std::pair<Patch, int> next();

private:
    /// The outlines of the digits and some letters, centred, with an 8 that is 1 high.
    using Face = std::vector<QPainterPath>;
    using Families = std::vector<std::vector<Face>>;

    static Families load(const QList<QStringList>& families);
    double between(double least, double most) { return random_.uniform(least, most); }
    bool sometimes(double share) { return between(0, 1) < share; }
    const Face& anyFace(const Families& families);
    /// The ground at 0, full ink at 1.
    QColor shade(double depth) const;

    void paintSurroundings(QPainter& painter);
    int paintContents(QPainter& painter);
    void paintPrinted(QPainter& painter, const QPainterPath& glyph);
    void paintNumber(QPainter& painter);
    void paintHandwritten(QPainter& painter, const Face& face, int index, double height,
                          const QColor& colour);
    void paintHandwrittenMarks(QPainter& painter, bool isBesideDigit);
    void paintMarks(QPainter& painter, bool isBesideDigit);
    void paintBlemishes(QPainter& painter);
    cv::Mat photograph(const QImage& image);

    Families printed_;
    Families handwritten_;
    cv::RNG random_;
    /// Of the cell being painted, from 0 to 255.
    double ground_ = 0;
    double ink_ = 0;
};

} // namespace ninefold::picture
