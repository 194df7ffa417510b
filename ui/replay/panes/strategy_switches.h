#pragma once

#include "core/search/strategy.h"

#include <QWidget>

class QComboBox;
class QGridLayout;

namespace ninefold {

/// Three lists that make up a strategy: the next cell, the order of digits, and the inference.
class StrategySwitches : public QWidget {
    Q_OBJECT

public:
    StrategySwitches();

    void present(const Strategy& strategy);
    /// Without captions, for a low window.
    void setCompact(bool isCompact);

signals:
    void chosen(const ninefold::Strategy& strategy);

private:
    template <typename Setting>
    QComboBox* add(const char* name, const QString& caption, std::span<const Setting> settings);
    void choose();

    Strategy shown_ = strategies::textbook();
    QGridLayout* grid_;
    QWidgetList captions_;
    QComboBox* cells_;
    QComboBox* digits_;
    QComboBox* inference_;
};

} // namespace ninefold
