#include "ui/replay/panes/source_box.h"

namespace ninefold {

SourceBox::SourceBox(bool offersLogic) : offersLogic_(offersLogic) {
    setObjectName("strategy");
    setAccessibleName(tr("Strategy"));
    setFocusPolicy(Qt::TabFocus);
    // A file's name must not decide the width.
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    connect(this, &QComboBox::activated, this, [this](int index) {
        if (index < std::ssize(sources_)) {
            emit chosen(SearchSource(sources_[index]));
        } else {
            emit logicChosen();
        }
    });
}

void SourceBox::present(std::vector<SearchSource> sources,
                        const std::optional<SearchSource>& current) {
    if (current && std::ranges::count(sources, *current) == 0) {
        sources.push_back(*current);
    }
    if (sources_ != sources) {
        sources_ = sources;
        clear();
        for (const SearchSource& source : sources) {
            addItem(source.title());
        }
        if (offersLogic_) {
            addItem(tr("Like a person"));
        }
    }
    setCurrentIndex(static_cast<int>(
        (current ? std::ranges::find(sources, *current) : sources.end()) - sources.begin()));
}

} // namespace ninefold
