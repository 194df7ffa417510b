#include "core/io/grid_assembler.h"

#include "core/io/limits.h"

#include <algorithm>

namespace ninefold {

void GridAssembler::add(ClassifiedLine line, qint64 number) {
    if (line.kind == LineKind::Row) {
        if (rows_.size() == limits::heldRows) {
            endRun();
        }
        if (rows_.empty()) {
            firstLine_ = number;
        }
        rows_.push_back(std::move(line));
        return;
    }
    endRun();
    if (line.error) {
        output_->emplace_back(DamagedPuzzle{*line.error});
    } else if (line.kind == LineKind::Puzzle) {
        output_->emplace_back(FoundPuzzle{{*Grid::fromLine(line.cells)}, number, Format::Line});
    }
}

void GridAssembler::endRun() {
    if (rows_.size() % unitSize != 0) {
        const auto damaged = std::ranges::find_if(
            rows_, [](const ClassifiedLine& row) { return row.error.has_value(); });
        const ReadError miscount{Fault::RowCount, firstLine_, std::ssize(rows_)};
        output_->emplace_back(DamagedPuzzle{damaged == rows_.end() ? miscount : *damaged->error});
    } else {
        for (std::size_t first = 0; first < rows_.size(); first += unitSize) {
            output_->push_back(gridAt(first));
        }
    }
    rows_.clear();
}

Record GridAssembler::gridAt(std::size_t firstRow) const {
    std::string cells;
    for (std::size_t row = firstRow; row < firstRow + unitSize; ++row) {
        if (rows_[row].error) {
            return DamagedPuzzle{*rows_[row].error};
        }
        cells += rows_[row].cells;
    }
    return FoundPuzzle{{*Grid::fromLine(cells)},
                       firstLine_ + static_cast<qint64>(firstRow),
                       rows_[firstRow].spaced ? Format::Judge : Format::Grid};
}

} // namespace ninefold
