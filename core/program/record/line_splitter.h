#pragma once

#include <QByteArray>

namespace ninefold {

/// Joins the pieces in which a program's output arrives into lines. Very long ones are dropped.
class LineSplitter {
public:
    template <typename Take>
    void feed(QByteArrayView text, const Take& take) {
        constexpr qsizetype longestLine = 1 << 12;
        while (!text.isEmpty()) {
            const qsizetype end = text.indexOf('\n');
            if (unfinished_.size() <= longestLine) {
                unfinished_ += end < 0 ? text : text.first(end);
            }
            if (end < 0) {
                return;
            }
            if (unfinished_.size() <= longestLine) {
                take(QByteArrayView(unfinished_));
            }
            unfinished_.resize(0);
            text = text.sliced(end + 1);
        }
    }

private:
    QByteArray unfinished_;
};

} // namespace ninefold
