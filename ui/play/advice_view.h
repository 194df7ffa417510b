#pragma once

#include "ui/play/advice.h"

#include <QWidget>

class QTextEdit;

namespace ninefold {

class TextLabel;

/// A heading above paragraphs that scroll.
class AdviceView : public QWidget {
    Q_OBJECT

public:
    /// The labels' object names start with `name`.
    AdviceView(const QString& name, qreal headingScale);

    void present(const Advice& advice);

private:
    TextLabel* heading_;
    QTextEdit* body_;
    QStringList paragraphs_;
};

} // namespace ninefold
