#include "ui/share/sheet.h"

#include "core/io/puzzle_writer.h"
#include "core/logic/path.h"
#include "core/solver/solver.h"
#include "core/words/words.h"
#include "ui/board/board_print.h"
#include "ui/board/cell_marks.h"
#include "ui/share/qr_code.h"
#include "ui/tasks/jobs.h"

#include <QPainter>
#include <QPdfWriter>

namespace ninefold {
namespace {

struct Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)
};

QString captionOf(const PuzzleList::Item& item) {
    QStringList parts{item.number > 0 ? Sheet::tr("No. %1").arg(item.number) : QString(),
                      QString::fromStdString(item.puzzle.title).simplified(),
                      QString::fromStdString(item.puzzle.author).simplified()};
    parts.removeAll(QString());
    return parts.join(" · ");
}

/// The largest square that fits one of the page's places, under a line for its caption.
QRectF placeOnPage(const QSizeF& page, int perPage, int place) {
    const int across = perPage <= 3 ? 1 : 2;
    const int down = (perPage + across - 1) / across;
    const bool isLandscape = page.width() > page.height();
    const int columns = isLandscape ? down : across;
    const QSizeF slot(page.width() * 0.92 / columns,
                      page.height() * 0.94 / (isLandscape ? across : down));
    const qreal side = std::min(slot.width() * 0.9, slot.height() * 0.83);
    const auto [row, column] = std::div(place, columns);
    return {page.width() * 0.04 + slot.width() * (column + 0.5) - side / 2,
            page.height() * 0.03 + slot.height() * (row + 0.54) - side / 2, side, side};
}

/// Turns a puzzle into its solution, and returns the caption for that.
QString solve(PuzzleList::Item& item) {
    const Answer answer = *Solver().solve(item.puzzle.clues);
    item.puzzle.reveal(answer.solution);
    QString heading = answer.verdict == Verdict::Unique ? Sheet::tr("Solution")
                                                        : Sheet::tr("One of several solutions");
    if (!isSolvable(answer.verdict)) {
        heading = Sheet::tr("No solution");
    }
    return captionOf(item).isEmpty() ? heading : Sheet::tr("%1: %2").arg(heading, captionOf(item));
}

/// Empty unless the puzzle has exactly one solution.
QString levelOf(const Grid& clues) {
    return Solver().count(clues, 2) == 1U
               ? Words::of(grade(clues, Rating::lowestOf(Level::Expert)).rating.level())
               : QString();
}

void paintCaption(QPainter& painter, const QRectF& board, const QString& caption,
                  const QString& level) {
    const qreal height = board.height() * 0.08;
    const QRectF line(board.left(), board.top() - height, board.width(), height);
    useFont(painter, height * 0.52);
    const int room =
        qRound(board.width() -
               (level.isEmpty() ? 0 : painter.fontMetrics().horizontalAdvance(level) + height / 2));
    painter.drawText(line, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(caption, Qt::ElideRight, room));
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, level);
}

/// Returns the square that is left for the board. The link is the shortest, so the code can be
/// small.
QRectF paintQrCode(QPainter& painter, const QRectF& place, const Puzzle& puzzle) {
    const qreal side = place.width() / 5;
    const QRectF board = place.adjusted(side / 2, 0, -side / 2, -side);
    std::string link = formatPuzzle(puzzle, Format::SudokuExchange);
    link.pop_back();
    painter.drawImage(QRectF(board.right() - side, board.bottom() + side / 20, side, side),
                      qrCodeOf(link));
    return board;
}

void paintDate(QPainter& painter, const QRectF& page, QDate date) {
    useFont(painter, std::max(page.width(), page.height()) * 0.016);
    painter.setPen(Qt::black);
    painter.drawText(page, Qt::AlignBottom | Qt::AlignHCenter, QLocale().toString(date));
}

/// Returns the part of the page below it.
QRectF paintHeading(QPainter& painter, QRectF page, const QString& heading) {
    if (heading.isEmpty()) {
        return page;
    }
    const qreal height = std::max(page.width(), page.height()) * 0.04;
    useFont(painter, height * 0.55, QFont::Bold);
    painter.setPen(Qt::black);
    painter.drawText(
        QRectF(0, height * 0.3, page.width(), height), Qt::AlignCenter,
        painter.fontMetrics().elidedText(heading, Qt::ElideRight, qRound(page.width() * 0.9)));
    page.setTop(height);
    return page;
}

/// The items of the list from `first` up to `end`, or their solutions.
struct SheetPage {
    qint64 first = 0;
    qint64 end = 0;
    bool showsSolutions = false;
};

std::vector<SheetPage> pagesOf(const PuzzleList& list, const SheetOptions& options) {
    std::vector<SheetPage> pages;
    int places = options.perPage;
    for (qint64 i = 0; i < list.size; ++i) {
        if (list.isDamaged && list.isDamaged(i)) {
            continue;
        }
        if (places == options.perPage) {
            pages.push_back({i});
            places = 0;
        }
        pages.back().end = i + 1;
        ++places;
    }
    for (std::size_t i = 0, count = options.withSolutions ? pages.size() : 0; i < count; ++i) {
        pages.push_back({pages[i].first, pages[i].end, true});
    }
    return pages;
}

void paintPage(QPainter& painter, const QRectF& area, const PuzzleList& list, const SheetPage& page,
               const SheetOptions& options, const Progress& progress) {
    const QRectF room = paintHeading(painter, area, options.heading);
    paintDate(painter, area, options.date);
    int place = 0;
    for (qint64 i = page.first; i < page.end && !progress.isCancelled(); ++i) {
        if (auto item = list.at(i)) {
            const QString caption = page.showsSolutions ? solve(*item) : captionOf(*item);
            QRectF board =
                placeOnPage(room.size(), options.perPage, place++).translated(room.topLeft());
            if (options.withQrCodes && !page.showsSolutions) {
                board = paintQrCode(painter, board, item->puzzle);
            }
            printBoard(painter, board, plainSceneOf(item->puzzle), options.isGrey);
            const QString level = options.withLevels ? levelOf(item->puzzle.clues) : QString();
            paintCaption(painter, board, caption, caption.endsWith(level) ? QString() : level);
        }
    }
}

} // namespace

bool paintSheets(QPagedPaintDevice& device, const PuzzleList& list, const SheetOptions& options,
                 Progress& progress, const std::function<void()>& abort) {
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    std::vector<SheetPage> pages = pagesOf(list, options);
    if (options.isReversed) {
        std::ranges::reverse(pages);
    }
    for (const SheetPage& page : pages) {
        progress.advance(&page - pages.data(), std::ssize(pages));
        if (progress.isCancelled() || (&page != pages.data() && !device.newPage())) {
            abort();
            return false;
        }
        paintPage(painter, QRectF(0, 0, device.width(), device.height()), list, page, options,
                  progress);
    }
    if (progress.isCancelled()) {
        abort();
        return false;
    }
    return painter.end();
}

bool writePdf(QIODevice& file, const QPageLayout& page, const PuzzleList& list,
              const SheetOptions& options, Progress& progress) {
    QPdfWriter pdf(&file);
    pdf.setPageLayout(page);
    pdf.setCreator("Ninefold");
    return paintSheets(pdf, list, options, progress);
}

QImage previewOfSheets(const PuzzleList& list, const SheetOptions& options) {
    QImage image(QPageSize(options.paper).sizePoints().scaled(1200, 1200, Qt::KeepAspectRatio),
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    if (const std::vector<SheetPage> pages = pagesOf(list, options); !pages.empty()) {
        constexpr int margin = 16;
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(margin, margin);
        paintPage(painter, QRectF({}, image.size().shrunkBy(QMargins() + margin)), list,
                  pages.front(), options, Progress());
    }
    return image;
}

} // namespace ninefold
