#pragma once

#include "ui/puzzle_set/puzzle_list.h"
#include "ui/tasks/jobs.h"

#include <QDate>
#include <QImage>
#include <QLocale>
#include <QPageLayout>
#include <QPageSize>
#include <QPagedPaintDevice>

namespace ninefold {

/// How puzzles are laid out on paper.
struct SheetOptions {
    static constexpr int mostPerPage = 6;

    int perPage = 1;
    /// On pages of their own, after all the puzzles.
    bool withSolutions = false;
    /// At the top of each page.
    QString heading{};
    QPageSize::PageSizeId paper = QLocale().measurementSystem() == QLocale::ImperialUSSystem
                                      ? QPageSize::Letter
                                      : QPageSize::A4;
    /// The last page first.
    bool isReversed = false;
    bool isGrey = false;
    bool withLevels = false;
    /// At the foot of each page, if it is valid.
    QDate date{};
    /// Under each puzzle, a link to its clues.
    bool withQrCodes = false;
};

/// These three may run on any thread. This one says whether every page was painted. If not, it
/// calls `abort` before ending the job.
bool paintSheets(
    QPagedPaintDevice& device, const PuzzleList& list, const SheetOptions& options,
    Progress& progress, const std::function<void()>& abort = [] {});
bool writePdf(QIODevice& file, const QPageLayout& page, const PuzzleList& list,
              const SheetOptions& options, Progress& progress);

/// The first page as an image.
QImage previewOfSheets(const PuzzleList& list, const SheetOptions& options);

} // namespace ninefold
