#include "core/picture/training/pen_digits.h"

#include <QStringList>

#include <array>

namespace ninefold::picture {
namespace {

// For each digit its ways, with commas between. A point is two figures, across and down, from 0
// to 9. The pen turns sharply at a point that stands twice, and is lifted at a bar.
constexpr std::array<const char*, 9> ways{
    "50 59,50 59,23 50 50 59,14 60 60 59,23 50 50 59|19 99,31 50 50 59|29 89,06 60 60 69,"
    "14 60 60 59|09 99",
    "12 30 60 82 74 46 19 19 99,12 40 81 74 48 19 07 36 68 99,11 50 81 55 09 09 48 99,"
    "10 70 81 46 19 19 99",
    "11 40 81 73 34 34 85 87 59 18,10 80 80 44 44 85 87 59 18,21 50 71 54 44 44 75 77 49 08",
    "70 06 06 96|70 79,20 15 15 95|70 79,40 16 16 96|64 69,10 14 45 74|80 69,"
    "69 60 60 06 06 96,50 23 06 36 96|53 59",
    "20 14 14 53 85 87 59 18|20 90,80 20 20 24 24 64 86 68 39 08,90 40 22 44 76 68 39 18",
    "70 32 15 18 49 88 85 54 16,50 23 17 39 78 76 45 27,81 50 22 16 39 78 86 55 26",
    "10 90 90 39,10 90 90 39|25 85,12 10 10 90 90 49,10 80 80 64 59|15 95,"
    "01 20 51 90 90 49|35 85",
    "71 40 11 33 76 88 49 18 26 63 81,50 21 23 54 83 81 50|54 16 18 59 88 86 54,"
    "80 40 22 55 77 49 27 54 90",
    "81 50 11 13 44 82 81 81 79,81 50 11 13 45 83 81 81 86 69 18,71 40 12 24 53 71 71 49"};

/// A Catmull-Rom spline.
void addCurveThrough(const QList<QPointF>& points, QPainterPath& path) {
    const auto at = [&](qsizetype i) {
        return points[std::clamp<qsizetype>(i, 0, points.size() - 1)];
    };
    path.moveTo(points.front());
    for (qsizetype i = 0; i + 1 < points.size(); ++i) {
        if (at(i) != at(i + 1)) {
            path.cubicTo(at(i) + (at(i + 1) - at(i - 1)) / 6, at(i + 1) - (at(i + 2) - at(i)) / 6,
                         at(i + 1));
        }
    }
}

} // namespace

QPainterPath penStrokesOf(int digit, cv::RNG& random) {
    const QStringList choices = QString(ways[digit - 1]).split(u',');
    const double tremor = random.uniform(0.15, 0.5);
    const auto placeOf = [&](QChar figure) {
        return (figure.digitValue() - 4.5 + random.gaussian(tremor)) / 9;
    };
    QPainterPath path;
    for (const QString& stroke :
         choices[random.uniform(0, static_cast<int>(choices.size()))].split(u'|')) {
        QList<QPointF> points;
        QString last;
        for (const QString& point : stroke.split(u' ')) {
            const QPointF place{placeOf(point[0]) * 0.68, placeOf(point[1])};
            points << (std::exchange(last, point) == point ? points.back() : place);
        }
        addCurveThrough(points, path);
    }
    return path;
}

} // namespace ninefold::picture
