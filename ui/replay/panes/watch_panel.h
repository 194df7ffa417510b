#pragma once

#include "ui/replay/engine/commentary.h"
#include "ui/widgets/widgets.h"

#include <QWidgetList>

namespace ninefold {

class StrategySwitches;

/// The replay's side panel: the strategy and a sentence for the step; then either the controls or
/// the details.
class WatchPanel : public Card {
    Q_OBJECT

public:
    /// The buttons go beside the list of strategies.
    WatchPanel(QWidget* sources, const QWidgetList& buttons, QWidget* details);

    void setDetailed(bool isDetailed);
    void present(const SearchSource& source, const Commentary::Text& text);

signals:
    /// The one that was offered, to be played from its start.
    void strategyWanted(const ninefold::Strategy& strategy);
    void switched(const ninefold::Strategy& strategy);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Labels {
        TextLabel* sentence;
        TextLabel* note;
    };

    QWidget* makePlainView();
    void fitDetails();

    Labels plain_;
    Labels detailed_;
    TextLabel* method_;
    QToolButton* offer_;
    std::optional<Strategy> offered_;
    StrategySwitches* switches_;
    QWidget* plainView_;
    QWidget* detailedView_;
    QWidget* detailedWords_ = nullptr;
    /// Whether each step comes with a note, which needs room.
    bool hasReasons_ = false;
};

} // namespace ninefold
