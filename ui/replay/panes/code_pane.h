#pragma once

#include "ui/replay/engine/search_source.h"

#include <QAction>
#include <QWidget>

class QComboBox;

namespace ninefold {

class CodeView;
class ExportCommands;
class TextLabel;

/// Shows the code of a search in the chosen language, with its current line and variables.
class CodePane : public QWidget {
    Q_OBJECT

public:
    /// `nextLine` gets a button.
    CodePane(QAction* nextLine, ExportCommands& exports);

    void setSource(const SearchSource& source);
    void present(const Search& search, const LineEvent& lineEvent);

    const Listing& listing() const { return listing_; }
    /// The list of languages and the button, for a row above the pane.
    QWidget* tools() const { return tools_; }
    QList<QAction*> fileActions() const { return {copy_, save_}; }

signals:
    void listingChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showListing();
    void save();

    ExportCommands* exports_;
    QComboBox* language_;

    CodeView* view_;
    TextLabel* variables_;
    QAction* copy_;
    QAction* save_;
    QWidget* tools_;
    SearchSource source_;
    Listing listing_;
};

} // namespace ninefold
