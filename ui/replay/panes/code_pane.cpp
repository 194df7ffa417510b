#include "ui/replay/panes/code_pane.h"

#include "ui/replay/panes/code_view.h"
#include "ui/share/export_commands.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/widgets.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QSettings>
#include <QVBoxLayout>

namespace ninefold {
namespace {

constexpr auto languageKey = "watch/language";

} // namespace

CodePane::CodePane(QAction* nextLine, ExportCommands& exports)
    : exports_(&exports), language_(new QComboBox), view_(new CodeView),
      variables_(new TextLabel({}, Tone::Accent, 0.95)),
      copy_(makeAction(this, {"copyCode", tr("Co&py the Code")},
                       [this] { QGuiApplication::clipboard()->setText(listing_.text()); })),
      save_(makeAction(this, {"saveCode", tr("Save the Cod&e…")}, &CodePane::save)),
      tools_(new QWidget) {
    language_->setObjectName("language");
    language_->setAccessibleName(tr("Language of the code"));
    language_->setFocusPolicy(Qt::TabFocus);
    connect(language_, &QComboBox::activated, this, [this] {
        QSettings().setValue(languageKey, language_->currentData());
        showListing();
    });
    view_->setAccessibleName(tr("Code"));
    variables_->setObjectName("variables");
    variables_->setAlignment(Qt::AlignTop);

    auto* buttons = new QHBoxLayout(tools_);
    buttons->setContentsMargins({});
    buttons->addWidget(language_);
    buttons->addWidget(buttonFor(nextLine));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(insetFor(view_), 1);
    layout->addWidget(variables_);
}

void CodePane::setSource(const SearchSource& source) {
    source_ = source;
    showListing();
}

void CodePane::present(const Search& search, const LineEvent& lineEvent) {
    view_->setCurrentLine(listing_.lineAt(search, lineEvent));
    const RecordedRun* recorded = source_.recorded();
    const Variables* own = recorded ? recorded->variablesAt(search.stepNumber()) : nullptr;
    variables_->setText(own ? own->values.join(", ") : listing_.variablesAt(search, lineEvent));
}

void CodePane::resizeEvent(QResizeEvent* /*event*/) {
    variables_->setFixedLines(width() > fontMetrics().averageCharWidth() * 64 ? 1 : 2);
}

void CodePane::showListing() {
    const auto& strategy = source_.strategy();
    listing_ = strategy ? Listing::pseudocode(*strategy) : source_.recorded()->source;
    language_->clear();
    language_->addItem(tr("Pseudocode"), QString());
    // Someone who wants real code gets Python where there is none in their language.
    const QString wanted = QSettings().value(languageKey).toString();
    for (const Language& language :
         strategy ? Listing::languagesOf(*strategy) : Listing::Languages()) {
        const QString name = QString::fromUtf8(language.name);
        language_->addItem(language.title, name);
        if (name == wanted || (!wanted.isEmpty() && &language == &languages::python)) {
            language_->setCurrentIndex(language_->count() - 1);
            listing_ = *Listing::program(*strategy, language);
        }
    }
    language_->setVisible(language_->count() > 1);
    tools_->setEnabled(strategy.has_value());
    variables_->setVisible(strategy ? listing_.language() != nullptr
                                    : !source_.recorded()->trace.variables.empty());
    view_->setListing(listing_);
    view_->setNumbered(!strategy);
    view_->setPlaceholderText(tr("An executable has no source to show."));
    emit listingChanged();
}

void CodePane::save() {
    const Language* language = listing_.language();
    QString name = source_.title();
    if (const auto& strategy = source_.strategy()) {
        // A public Java class must be in a file of its name.
        name = (language == &languages::java
                    ? "Main"
                    : QString::fromStdString(strategy->name()).replace(u'/', u'-')) +
               u'.' + (language ? suffixOf(*language) : "txt");
    }
    exports_->saveFile(name, [text = listing_.text().toUtf8()](QIODevice& file, Progress&) {
        return file.write(text) == text.size();
    });
}

} // namespace ninefold
