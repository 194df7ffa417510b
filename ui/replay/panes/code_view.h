#pragma once

#include "core/program/listings/listing.h"
#include "ui/tasks/notice.h"

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace ninefold {

/// Text in a fixed-width font: code in syntax colours, or a program's output. It starts read-only.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    CodeView();

    void setListing(const Listing& listing);
    /// Null for no colours.
    void setLanguage(const Language* language);
    void setNumbered(bool isNumbered);
    /// Tints lines, from 0, and rings their numbers.
    void setMarks(const QMap<int, Tone>& marks);
    const QMap<int, Tone>& marks() const { return marks_; }
    /// Marks a line, from 0, and keeps it in sight; with -1, none.
    void setCurrentLine(int line);
    QString currentLine() const;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void followParent();
    void revealLine();
    QRectF rowOf(const QTextBlock& block) const;
    void placeNumbers();
    void paintNumbers();

    QSyntaxHighlighter* colours_ = nullptr;
    const Language* language_ = nullptr;
    QWidget* numbers_;
    QMap<int, Tone> marks_;
    /// The line that it opens at.
    int top_ = 0;
    int line_ = -1;
};

} // namespace ninefold
