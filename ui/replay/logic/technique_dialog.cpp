#include "ui/replay/logic/technique_dialog.h"

#include "core/logic/hint_order.h"
#include "core/words/technique_guide.h"
#include "core/words/words.h"
#include "ui/board/board_frame.h"
#include "ui/board/board_view.h"
#include "ui/board/conflict_marks.h"
#include "ui/replay/logic/message_view.h"
#include "ui/theme/rounded_box.h"
#include "ui/widgets/widgets.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>

namespace ninefold {
namespace {

QString titleOfTechnique(std::string_view technique) {
    return Words::technique(std::string(technique).c_str());
}

} // namespace

TechniqueDialog::TechniqueDialog(QWidget* window, std::string_view technique, Use use)
    : QDialog(window), technique_(technique), heading_(makeHeading()),
      guide_(makeParagraph({}, Tone::Plain)), board_(new BoardView(BoardView::Use::Watching)),
      working_(new MessageView("example", 1)) {
    const bool isChoosing = use == Use::ChoosingPractice;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(isChoosing ? tr("Practise a Technique") : titleOfTechnique(technique));
    guide_->setObjectName("guide");
    board_->setFocusPolicy(Qt::NoFocus);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QGridLayout(this);
    layout->addWidget(buttons, 3, 0, 1, 3);
    if (isChoosing) {
        buttons->addButton(tr("&Practise It"), QDialogButtonBox::AcceptRole)->setDefault(true);
        buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
        layout->addWidget(makeList(), 0, 0, 3, 1);
    }
    layout->addWidget(heading_, 0, 1, 1, 2);
    layout->addWidget(guide_, 1, 1, 1, 2);
    layout->addWidget(new BoardFrame(board_), 2, 1);
    layout->addWidget(working_, 2, 2);
    working_->setBackgroundRole(QPalette::Base);
    working_->setAutoFillBackground(true);
    working_->setContentsMargins(QMargins() + spacing::control);
    layout->setRowStretch(2, 1);
    layout->setColumnStretch(1, 2);
    layout->setColumnStretch(2, 1);
    resize(window->size() * 0.92);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(working_, &MessageView::pointed, this, &TechniqueDialog::showExample);
    showTechnique(technique);
}

QWidget* TechniqueDialog::makeList() {
    auto* list = new QListWidget(this);
    list->setObjectName("techniques");
    list->setAccessibleName(tr("Techniques, the easiest first"));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const std::string_view technique : hintTechniques()) {
        (new QListWidgetItem(titleOfTechnique(technique), list))
            ->setSizeHint({0, fontMetrics().height() + 9});
        if (technique == technique_) {
            list->setCurrentRow(list->count() - 1);
        }
    }
    list->setFixedWidth(
        fontMetrics().horizontalAdvance(titleOfTechnique("Three grouped strong links")) +
        5 * spacing::control);
    connect(list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            showTechnique(hintTechniques()[row]);
        }
    });
    connect(list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    list->setFocus();
    return list;
}

void TechniqueDialog::showTechnique(std::string_view technique) {
    technique_ = technique;
    heading_->setText(titleOfTechnique(technique));
    guide_->setText(guideTo(technique));
    example_.reset();
    showExample();
    // One that is too rare to practise is shown by another that works in the same way.
    auto shown = std::ranges::find(hintTechniques(), technique);
    if (shown == hintTechniques().end()) {
        shown = std::ranges::find(hintTechniques(), guideTo(technique), guideTo);
    }
    jobs_.cancel();
    if (shown != hintTechniques().end()) {
        jobs_.run(
            [name = *shown](const std::stop_token& stop) { return findExercise(name, 1, stop); },
            [this](const std::optional<Exercise>& found) {
                example_ = found;
                showExample();
            });
    }
}

void TechniqueDialog::showExample() {
    BoardScene scene;
    Message message;
    if (example_) {
        scene = sceneOf({example_->game.clues, example_->game.entries});
        markStep(scene, example_->step, Disclosure::Whole, working_->pointedLine());
        message = Message::on(example_->step);
        message.heading = tr("For example");
        message.technique = nullptr;
    }
    working_->present(message);
    board_->setScene(std::move(scene));
}

} // namespace ninefold
