#pragma once

#include "core/io/line_classifier.h"
#include "core/io/record.h"

#include <vector>

namespace ninefold {

/// Turns classified lines into records. Rows are held until their run ends, because one stray row
/// would shift every grid after it.
class GridAssembler {
public:
    explicit GridAssembler(RecordQueue& output) : output_(&output) {}

    void add(ClassifiedLine line, qint64 number);
    void endRun();
    bool isIdle() const { return rows_.empty(); }

private:
    Record gridAt(std::size_t firstRow) const;

    RecordQueue* output_;
    std::vector<ClassifiedLine> rows_;
    qint64 firstLine_ = 0;
};

} // namespace ninefold
