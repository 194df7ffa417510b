#include "ui/watch/watch_page.h"

#include "ui/replay/replay_page.h"
#include "ui/share/export_commands.h"
#include "ui/watch/logic_page.h"

#include <QSettings>

namespace ninefold {
namespace {

constexpr auto strategyKey = "watch/strategy";
constexpr auto logicName = "person";

SearchSource rememberedSource() {
    const auto found = strategyNamed(QSettings().value(strategyKey).toString().toStdString());
    return found ? SearchSource(*found) : SearchSource();
}

void remember(const QString& name) {
    if (QSettings().value(strategyKey) != name) {
        QSettings().setValue(strategyKey, name);
    }
}

} // namespace

WatchPage::WatchPage(ExportCommands& exports, Notifier& notifier,
                     std::function<PuzzleList()> collection)
    : notifier_(&notifier), search_(new ReplayPage(exports, notifier)) {
    addWidget(search_);
    search_->setCollection(std::move(collection));
    connect(search_, &ReplayPage::logicWanted, this, &WatchPage::showLogic);
    connect(search_, &ReplayPage::sourceChanged, this, [](const SearchSource& source) {
        remember(QString::fromStdString(source.strategy()->name()));
    });
}

void WatchPage::watch(const Grid& clues) {
    clues_ = clues;
    QSettings().value(strategyKey) == logicName ? showLogic() : showSearch(rememberedSource());
}

void WatchPage::showStep(const std::optional<Strategy>& strategy, StepCount step) {
    showSearch(strategy ? SearchSource(*strategy) : rememberedSource());
    search_->showStep(step);
}

void WatchPage::stop() {
    search_->stop();
    if (logic_ != nullptr) {
        logic_->stop();
    }
}

void WatchPage::showSearch(const SearchSource& source) {
    stop();
    search_->resume(clues_, source);
    setCurrentWidget(search_);
}

void WatchPage::showLogic() {
    if (logic_ == nullptr) {
        logic_ = new LogicPage(*notifier_);
        addWidget(logic_);
        connect(logic_, &LogicPage::searchWanted, this, &WatchPage::showSearch);
    }
    stop();
    remember(logicName);
    logic_->start(clues_);
    setCurrentWidget(logic_);
}

} // namespace ninefold
