#pragma once

#include "core/io/record.h"

#include <QPointF>

namespace ninefold {

/// A picture or a PDF, as the plugin in core/picture gives it. Its functions throw ReadFailure.
class Pages {
public:
    /// Loads the plugin if need be. Nothing is decoded yet.
    static std::unique_ptr<Pages> open(const QByteArray& file);

    Pages() = default;
    virtual ~Pages() = default;
    Q_DISABLE_COPY_MOVE(Pages)

    virtual int count() const = 0;
    /// The grids on a page, from 0: larger ones first, and those of one size in reading order.
    /// Pages are read in order, since a later one may hold answers.
    virtual RecordQueue read(int page) = 0;

    /// The first page as a JPEG, for someone to mark corners on.
    virtual QByteArray preview() = 0;
    virtual FoundPuzzle readWithin(const Corners& corners) = 0;
};

/// The plugin's one function. The caller owns the result.
using PagesMaker = Pages*(const QByteArray& file);

} // namespace ninefold
