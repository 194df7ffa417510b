#include "ui/code/program_panel.h"

#include "ui/replay/panes/code_view.h"
#include "ui/theme/rounded_box.h"
#include "ui/widgets/wrapping_row.h"

#include <QProgressBar>

namespace ninefold {

ProgramPanel::ProgramPanel(const Actions& actions, QMenu* opening, QMenu* options, QWidget* editor)
    : name_(new TextLabel({}, Tone::Plain, 1, QFont::DemiBold)), rules_(buttonFor(options)),
      open_(buttonFor(opening)), call_(makeCaption()), variables_(makeParagraph({}, Tone::Plain)),
      output_(new CodeView), outputCard_(insetFor(output_)), progress_(new QProgressBar),
      status_(new TextLabel({}, Tone::Muted, 0.92)) {
    const auto button = [this](QAction* action) {
        return buttons_.emplace_back(buttonFor(action));
    };
    name_->setObjectName("programName");
    rules_->setObjectName("rules");
    variables_->setObjectName("variables");
    variables_->setFixedLines(2);
    variables_->setAlignment(Qt::AlignTop);
    output_->setObjectName("output");
    output_->setAccessibleName(tr("What was printed"));
    progress_->setTextVisible(false);
    progress_->setFixedHeight(5);
    progress_->setAccessibleName(tr("Progress"));
    status_->setObjectName("status");

    auto* top = new WrappingRow;
    top->first().addWidget(name_);
    top->first().addWidget(rules_);
    top->first().addStretch();
    top->second().addStretch();
    top->second().addWidget(open_);
    top->second().addWidget(button(actions.test));
    top->second().addWidget(button(actions.stop));
    auto* bottom = new WrappingRow;
    bottom->first().addWidget(status_);
    bottom->second().addStretch();
    for (QAction* action : {actions.watchPuzzle, actions.tree, actions.race}) {
        bottom->second().addWidget(button(action));
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(spacing::card, 12, spacing::card, 12);
    column->setSpacing(6);
    column->addWidget(top);
    column->addWidget(insetFor(editor), 1);
    column->addWidget(call_);
    column->addWidget(variables_);
    column->addWidget(outputCard_);
    column->addWidget(progress_);
    column->addWidget(bottom);
}

void ProgramPanel::present(const Contents& contents,
                           const std::optional<ProgramTester::Progress>& progress) {
    const int em = QFontInfo(font()).pixelSize();
    name_->setText(name_->fontMetrics().elidedText(contents.name, Qt::ElideMiddle, em * 11));
    name_->setToolTip(Qt::convertFromPlainText(contents.name));
    name_->setHidden(contents.name.isEmpty());
    rules_->setText(contents.rules);
    for (QToolButton* button : std::as_const(buttons_)) {
        button->setVisible(button->isEnabled());
    }
    setKind(*open_, contents.name.isEmpty() ? ButtonKind::Primary : ButtonKind::Plain);
    for (QToolButton* button : std::as_const(buttons_)) {
        setKind(*button,
                button->defaultAction() == contents.next ? ButtonKind::Primary : ButtonKind::Plain);
    }

    if (output_->toPlainText() != contents.output) {
        output_->setPlainText(contents.output);
    }
    const int lines = std::min(output_->blockCount(), 5);
    outputCard_->setFixedHeight((lines + 1) * output_->fontMetrics().lineSpacing() + 24);
    outputCard_->setHidden(contents.output.isEmpty());
    status_->setText(progress ? progress->text : contents.status);
    progress_->setVisible(progress.has_value());
    if (progress) {
        progress_->setRange(0, progress->total);
        progress_->setValue(progress->done);
    }
}

void ProgramPanel::showVariables(const Variables* variables) {
    call_->setVisible(variables != nullptr);
    variables_->setVisible(variables != nullptr);
    if (variables == nullptr) {
        return;
    }
    const QString inCall = variables->depth > 1
                               ? tr("Variables in %1, %n calls deep", nullptr, variables->depth)
                               : tr("Variables in %1");
    call_->setText(variables->function.isEmpty() ? tr("Variables")
                                                 : inCall.arg(variables->function));
    // A line may break only between two of them.
    variables_->setText(
        QStringList(variables->values).replaceInStrings(u" ", u"\u00A0").join("     "));
}

} // namespace ninefold
