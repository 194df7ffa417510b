#include "ui/document/examiner.h"

#include "core/solver/plain_solver.h"

namespace ninefold {

Examiner::Examiner(Document& document) : document_(&document) {
    connect(document_, &Document::cluesChanged, this, [this] {
        jobs_.cancel();
        verdict_.reset();
    });
}

void Examiner::solve() {
    jobs_.cancel();
    jobs_.run([clues = document_->puzzle().clues](
                  const std::stop_token& stop) { return plain::solve(clues, stop); },
              [this](const std::optional<Answer>& answer) {
                  verdict_ = answer->verdict;
                  if (isSolvable(answer->verdict)) {
                      Puzzle solved = document_->puzzle();
                      solved.reveal(answer->solution);
                      document_->edit(solved, tr("Solve"));
                  }
                  emit changed();
              });
}

} // namespace ninefold
