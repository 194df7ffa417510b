#pragma once

#include "ui/replay/engine/search_source.h"

#include <QComboBox>

namespace ninefold {

/// A drop-down list for choosing a strategy or a recorded program.
class SourceBox : public QComboBox {
    Q_OBJECT

public:
    /// The list may end in "Like a person", which is no search.
    explicit SourceBox(bool offersLogic);

    /// With no current source, "Like a person" is shown. One that is not in the list joins it.
    void present(std::vector<SearchSource> sources, const std::optional<SearchSource>& current);

signals:
    void chosen(const ninefold::SearchSource& source);
    void logicChosen();

private:
    std::vector<SearchSource> sources_;
    bool offersLogic_;
};

} // namespace ninefold
