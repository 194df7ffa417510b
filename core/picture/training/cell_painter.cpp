#include "core/picture/training/cell_painter.h"

#include "core/picture/cell_image.h"
#include "core/picture/training/pen_digits.h"

#include <QBuffer>
#include <QPainter>
#include <QRawFont>

#include <opencv2/imgproc.hpp>

namespace ninefold::picture {
namespace {

constexpr int digitCount = 9;
constexpr double halfCell = cellSide / 2.0;

/// Of a shape made of strokes: twice its area over its outline.
double strokeWidthOf(const QPainterPath& path) {
    double area = 0;
    for (const QPolygonF& outline : path.toSubpathPolygons()) {
        for (qsizetype i = 1; i < outline.size(); ++i) {
            area += outline[i - 1].x() * outline[i].y() - outline[i].x() * outline[i - 1].y();
        }
    }
    return std::abs(area) / path.length();
}

cv::Mat throughJpeg(const cv::Mat& grey, int quality) {
    QBuffer file;
    QImage(grey.data, grey.cols, grey.rows, static_cast<qsizetype>(grey.step),
           QImage::Format_Grayscale8)
        .save(&file, "JPEG", quality);
    QImage back = QImage::fromData(file.data(), "JPEG");
    return cv::Mat(grey.size(), CV_8U, back.bits(), back.bytesPerLine()).clone();
}

} // namespace

CellPainter::CellPainter(const QList<QStringList>& printed, const QList<QStringList>& handwritten,
                         std::uint64_t seed)
    : printed_(load(printed)), handwritten_(load(handwritten)), random_(seed) {}

CellPainter::Families CellPainter::load(const QList<QStringList>& families) {
    Families loaded;
    for (const QStringList& files : families) {
        std::vector<Face> faces;
        for (const QString& file : files) {
            const QRawFont font(file, 200, QFont::PreferNoHinting);
            if (!font.isValid() || !font.supportsCharacter(QChar(u'8'))) {
                continue;
            }
            const auto glyphs = font.glyphIndexesForString("1234567890ACDEFHKMNPRUVWXY");
            const QRectF eight = font.pathForGlyph(glyphs[7]).boundingRect();
            Face face;
            for (const quint32 glyph : glyphs) {
                const QPainterPath path = font.pathForGlyph(glyph);
                face.push_back(QTransform::fromScale(1 / eight.height(), 1 / eight.height())
                                   .map(path.translated(-path.boundingRect().center())));
            }
            // Few puzzles are set in italics or hairlines.
            const bool isUsual =
                font.style() == QFont::StyleNormal && font.weight() >= QFont::Light;
            faces.insert(faces.end(), isUsual ? 5 : 1, face);
        }
        if (faces.empty()) {
            qFatal("a family has no font with digits: %s", qPrintable(files.join(u' ')));
        }
        loaded.push_back(std::move(faces));
    }
    return loaded;
}

const CellPainter::Face& CellPainter::anyFace(const Families& families) {
    const auto& faces = families[random_.uniform(0, static_cast<int>(families.size()))];
    return faces[random_.uniform(0, static_cast<int>(faces.size()))];
}

QColor CellPainter::shade(double depth) const {
    const int level = std::clamp(qRound(std::lerp(ground_, ink_, depth)), 0, 255);
    return {level, level, level};
}

std::pair<Patch, int> CellPainter::next() {
    ground_ = between(110, 250);
    ink_ = between(0, ground_ - 45);
    QImage image(cutSide, cutSide, QImage::Format_RGB32);
    image.fill(shade(0));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(cutSide / 2.0, cutSide / 2.0);
    // The grid is never found exactly.
    const double error = sometimes(0.25) ? 6 : 2.5;
    const double dx = between(-error, error);
    painter.translate(dx, between(-error, error));
    paintSurroundings(painter);
    paintBlemishes(painter);
    const int kind = paintContents(painter);
    painter.end();

    const CellImage cellImage(photograph(image));
    // A digit that cannot be seen would teach that any blank may be one.
    if (kind >= kinds::other && cellImage.contrast() < (ground_ - ink_) * 0.2) {
        return next();
    }
    return {cellImage.patch(static_cast<float>((ground_ - ink_) * between(0.22, 0.65))), kind};
}

// Lines, the neighbours' tints, and what a program draws around a cell or a digit.
void CellPainter::paintSurroundings(QPainter& painter) {
    const double lineDepth = sometimes(0.15) ? between(-1, 0) : between(0.1, 1.2);
    const bool hasTints = sometimes(0.3);
    for (int side = 0; side < 4; ++side) {
        painter.rotate(90);
        if (hasTints && sometimes(0.5)) {
            painter.fillRect(QRectF(halfCell, -cutSide, cutSide, 2 * cutSide),
                             shade(between(-0.8, 1.1)));
        }
        const bool isThick = sometimes(0.35);
        const double width = isThick ? between(2, 9) : between(0.6, 2.5);
        const double at = halfCell + between(-2, 2);
        painter.fillRect(QRectF(at - width / 2, -cutSide, width, 2 * cutSide),
                         shade(isThick && sometimes(0.5) ? between(0.7, 1.4) : lineDepth));
    }
    if (sometimes(0.14)) {
        const double radius = between(20, 29);
        const double rounding = sometimes(0.5) ? radius : between(0, 10);
        const QRectF shape(-radius, -radius, 2 * radius, 2 * radius);
        QPainterPath path;
        path.addRoundedRect(shape, rounding, rounding);
        const QColor colour = shade(between(-1, 1.2));
        if (sometimes(0.5)) {
            painter.strokePath(path, QPen(colour, between(1, 4)));
        } else {
            path.addRect(-cutSide, -cutSide, 2 * cutSide, 2 * cutSide);
            painter.fillPath(path, colour);
        }
    }
}

// Print from the back of the page, specks and creases.
void CellPainter::paintBlemishes(QPainter& painter) {
    if (sometimes(0.25)) {
        const Face& face = anyFace(printed_);
        const double size = between(12, 50);
        for (int i = random_.uniform(1, 4); i > 0; --i) {
            const double x = between(-22, 22);
            const QTransform place(-size, 0, 0, size, x, between(-22, 22));
            const QPainterPath& glyph = face[random_.uniform(0, static_cast<int>(face.size()))];
            painter.fillPath(place.map(glyph), shade(between(0.03, 0.16)));
        }
    }
    for (int i = sometimes(0.15) ? random_.uniform(1, 4) : 0; i > 0; --i) {
        const double x = between(-25, 25);
        const QPointF at(x, between(-25, 25));
        const QColor colour = shade(between(0.2, 1));
        painter.setPen(QPen(colour, between(1, 4), Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(at, at + QPointF(between(0, 3), 1));
    }
    if (sometimes(0.06)) {
        const double angle = between(0, 360);
        const QColor colour = shade(between(-0.3, 0.35));
        painter.save();
        painter.rotate(angle);
        const double at = between(-25, 25);
        painter.fillRect(QRectF(-cutSide, at, 2 * cutSide, between(1, 5)), colour);
        painter.restore();
    }
}

int CellPainter::paintContents(QPainter& painter) {
    const double roll = between(0, 1);
    if (roll < 0.13) {
        return kinds::empty;
    }
    if (roll < 0.28) {
        sometimes(0.5) ? paintMarks(painter, false) : paintHandwrittenMarks(painter, false);
        return kinds::pencilMarks;
    }
    if (roll < 0.3) {
        paintNumber(painter);
        return kinds::number;
    }
    const bool isByHand = sometimes(0.36);
    const Face& face = anyFace(isByHand ? handwritten_ : printed_);
    int glyph = random_.uniform(0, digitCount);
    int kind = (isByHand ? kinds::handwritten : kinds::printed) + glyph;
    if (isByHand && sometimes(0.15)) {
        paintHandwrittenMarks(painter, true);
    } else if (sometimes(0.06)) {
        paintMarks(painter, true);
    }
    if (roll < 0.315) {
        glyph = random_.uniform(digitCount, static_cast<int>(face.size()));
        kind = kinds::other;
    } else if (roll < 0.42) {
        // On its head, a 1, 6, 8 or 9 is a digit still.
        const bool looksUpright = glyph == 0 || glyph == 5 || glyph >= 7;
        const int side = sometimes(0.5) ? 90 : 270;
        painter.rotate(!looksUpright && sometimes(0.5) ? 180 : side);
        kind = kinds::other;
    }
    if (isByHand) {
        // A small one is in the middle, or it would be a candidate.
        const double height = cellSide * between(0.34, 0.9);
        const double x = between(-6, 6);
        painter.translate(x, between(-5, 5) * (height < 24 ? 0.6 : 1));
        paintHandwritten(painter, face, glyph, height, shade(between(0.5, 1)));
    } else {
        paintPrinted(painter, face[glyph]);
    }
    return kind;
}

void CellPainter::paintNumber(QPainter& painter) {
    const Face& face = anyFace(printed_);
    const double height = cellSide * between(0.3, 0.56);
    const double pitch = height * between(0.68, 0.85);
    const double y = between(-4, 4);
    for (const double x : {-pitch / 2, pitch / 2}) {
        // The glyph after the digits is the zero.
        const int glyph = random_.uniform(0, digitCount + (x > 0 ? 1 : 0));
        painter.fillPath(QTransform(height, 0, 0, height, x, y).map(face[glyph]), shade(1));
    }
}

void CellPainter::paintPrinted(QPainter& painter, const QPainterPath& glyph) {
    const double height = cellSide * between(0.33, 0.8);
    const double x = between(-2, 2);
    painter.translate(x, between(-4, 4));
    painter.rotate(between(-4, 4));
    const QPainterPath path = QTransform::fromScale(height * between(0.8, 1.2), height).map(glyph);
    painter.fillPath(path, shade(1));
    if (sometimes(0.25)) {
        painter.strokePath(path, QPen(shade(1), height * between(0.01, 0.06)));
    }
}

void CellPainter::paintHandwritten(QPainter& painter, const Face& face, int index, double height,
                                   const QColor& colour) {
    const bool isPen = index < digitCount && sometimes(0.65);
    QPainterPath glyph = isPen ? penStrokesOf(index + 1, random_) : face[index];
    std::array<double, 8> wave{};
    std::ranges::generate(wave, [this] { return between(-1, 1); });
    for (int i = 0; i < glyph.elementCount(); ++i) {
        const QPointF at = glyph.elementAt(i);
        glyph.setElementPositionAt(
            i,
            at.x() * (1 + wave[6] * at.y() * 0.6) +
                0.09 * wave[0] * std::sin(6 * wave[1] * at.y() + 3 * wave[2]),
            at.y() + 0.08 * wave[3] * std::sin(7 * wave[4] * at.x() + 3 * wave[5]) +
                0.2 * wave[7] * (at.y() * at.y() - 0.12));
    }
    QTransform shape;
    shape.rotate(between(-12, 12));
    shape.shear(between(-0.35, 0.15), 0);
    const QPainterPath path = shape.scale(height * between(0.7, 1.35), height).map(glyph);
    if (isPen) {
        painter.strokePath(path, QPen(colour, between(1.3, std::max(height / 9, 2.2)),
                                      Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        return;
    }
    painter.fillPath(path, colour);
    // A pen's line is thinner than most fonts'.
    if (height > 20 && sometimes(0.5)) {
        painter.strokePath(path, QPen(shade(0), strokeWidthOf(path) * between(0.1, 0.55)));
    }
}

// One or two rows, which may be nearly as large as a digit. A lone one is small, and near an edge.
void CellPainter::paintHandwrittenMarks(QPainter& painter, bool isBesideDigit) {
    const Face& face = anyFace(handwritten_);
    const QColor colour = shade(isBesideDigit ? between(0.15, 0.8) : between(0.5, 1));
    const int count = sometimes(0.45) ? 2 : random_.uniform(1, 5);
    const bool isSmall = count == 1 || isBesideDigit;
    const double height = between(count == 2 && !isSmall ? 14 : 9, isSmall ? 18 : 66.0 / count);
    const double pitch = std::min(height * between(0.6, 0.95), 48.0 / count);
    const double spareWidth = std::max(25 - pitch * count / 2, 0.0);
    const double spareHeight = 25 - height / 2;
    const double x = between(-spareWidth, spareWidth);
    const double y = spareHeight *
                     (isSmall || sometimes(0.5) ? between(0.7, 1) : between(-0.3, 0.7)) *
                     (sometimes(0.85) ? -1 : 1);
    const int rows = !isSmall && height < 20 && y < -10 && sometimes(0.3) ? 2 : 1;
    for (int i = 0; i < count * rows; ++i) {
        const auto [row, column] = std::div(i, count);
        painter.save();
        painter.translate(x + (column - (count - 1) / 2.0) * pitch,
                          y + row * height * 1.25 + between(-2, 2));
        paintHandwritten(painter, face, random_.uniform(0, digitCount), height, colour);
        painter.restore();
    }
}

// In their nine places, or in a row.
void CellPainter::paintMarks(QPainter& painter, bool isBesideDigit) {
    const Face& face = anyFace(sometimes(0.15) ? handwritten_ : printed_);
    const QColor colour = shade(between(0.35, 1));
    const auto mark = [&](double height, QPointF at, int glyph) {
        painter.fillPath(QTransform(height, 0, 0, height, at.x(), at.y()).map(face[glyph]), colour);
    };
    if (isBesideDigit) {
        const double x = sometimes(0.5) ? -21 : 21;
        mark(between(7, 12), {x, -20}, random_.uniform(0, digitCount));
    } else if (sometimes(0.65)) {
        const double pitch = between(14, 19);
        const double height = between(8, 0.85 * pitch);
        for (int i = sometimes(0.7) ? random_.uniform(1, 5) : random_.uniform(5, 16); i > 0; --i) {
            const auto [row, column] = std::div(random_.uniform(0, digitCount), 3);
            mark(height, QPointF(column - 1, row - 1) * pitch, row * 3 + column);
        }
    } else {
        const int count = random_.uniform(1, 6);
        const double height = between(8, count == 1 ? 14 : std::min(19.0, 62.0 / count));
        const double y = sometimes(0.6) ? 0 : between(-20, 20);
        for (int i = 0; i < count; ++i) {
            mark(height, {(i - (count - 1) / 2.0) * height * 0.8, y},
                 random_.uniform(0, digitCount));
        }
    }
}

cv::Mat CellPainter::photograph(const QImage& image) {
    QImage grey = image.convertToFormat(QImage::Format_Grayscale8);
    cv::Mat cell;
    cv::Mat(cutSide, cutSide, CV_8U, grey.bits(), grey.bytesPerLine()).convertTo(cell, CV_32F);
    const bool isPhoto = sometimes(0.7);
    if (isPhoto) {
        cv::Mat light(2 + (sometimes(0.3) ? 2 : 0), 3, CV_32F);
        const double unevenness = between(0, 0.14) * (ground_ - ink_) / ground_;
        random_.fill(light, cv::RNG::UNIFORM, 1 - unevenness, 1 + unevenness);
        cv::resize(light, light, cell.size());
        const double blur = between(0.3, sometimes(0.35) ? 3.2 : 1.6);
        const double across = blur * between(0.6, 1.3);
        cv::GaussianBlur(cell.mul(light), cell, {}, across, blur * between(0.6, 1.3));
    }
    const int side = random_.uniform(sometimes(0.3) ? 17 : 30, cutSide + 1);
    cv::resize(cell, cell, {side, side}, 0, 0, cv::INTER_AREA);
    if (isPhoto) {
        cv::Mat noise(cell.size(), CV_32F);
        random_.fill(noise, cv::RNG::NORMAL, 0,
                     between(0, sometimes(0.2) ? 0.1 : 0.04) * (ground_ - ink_));
        cell += noise;
        // Cameras sharpen.
        cv::Mat soft;
        cv::GaussianBlur(cell, soft, {}, 1.2);
        cell += (cell - soft) * (sometimes(0.3) ? between(0, 1.5) : 0);
    }
    cell.convertTo(cell, CV_8U);
    if (sometimes(0.4)) {
        cell = throughJpeg(cell, random_.uniform(25, 90));
    }
    cv::resize(cell, cell, {cutSide, cutSide});
    cv::cvtColor(cell, cell, cv::COLOR_GRAY2RGB);
    return cell;
}

} // namespace ninefold::picture
