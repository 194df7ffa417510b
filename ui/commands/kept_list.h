#pragma once

#include "ui/session/session.h"
#include "ui/storage/kept_model.h"

#include <QListView>

namespace ninefold {

/// Your Puzzles, each with a small picture. It follows the list for as long as it is shown.
class KeptList : public QListView {
    Q_OBJECT

public:
    /// Without a limit, it has them all, under headings by date.
    explicit KeptList(Session& session, std::optional<qsizetype> mostRows = {});

    KeptModel& puzzles() { return model_; }

    /// Empty if no row is current.
    QString currentName() const;
    void setCurrentName(const QString& name);
    int count() const { return model_.rowCount({}); }
    void refresh();

    /// Qt's own would read every puzzle's file on the window's thread.
    void keyboardSearch(const QString& text) override { emit typed(text); }

    /// As high as its first rows.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }

signals:
    void typed(const QString& text);
    void refreshed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    KeptModel model_;
};

} // namespace ninefold
