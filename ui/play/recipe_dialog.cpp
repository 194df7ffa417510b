#include "ui/play/recipe_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSettings>
#include <QSpinBox>

namespace ninefold {
namespace {

/// A choice that is kept in the settings by its name on the command line.
template <typename Choice, std::size_t Count>
QComboBox* rememberedChoice(QDialog* dialog, const char* key,
                            const std::array<Choice, Count>& choices, const QStringList& titles,
                            Choice usual) {
    auto* box = new QComboBox;
    box->setObjectName(key);
    for (const Choice choice : choices) {
        box->addItem(titles[box->count()], QString::fromStdString(std::string(nameOf(choice))));
    }
    const int stored = box->findData(QSettings().value(key).toString());
    box->setCurrentIndex(stored >= 0 ? stored : static_cast<int>(usual));
    QObject::connect(dialog, &QDialog::accepted, box,
                     [=] { QSettings().setValue(key, box->currentData()); });
    return box;
}

} // namespace

void RecipeDialog::ask(QWidget* window, bool isWorksheet,
                       const std::function<void(Order)>& chosen) {
    auto* dialog = new RecipeDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(isWorksheet ? tr("New Worksheet") : tr("New Puzzle"));
    QComboBox* level = rememberedChoice(
        dialog, "level", allLevels,
        {tr("Easy: scanning the boxes is enough"), tr("Medium: rows, columns and single cells too"),
         tr("Hard: needs notes"), tr("Expert: long patterns and chains")},
        Recipe().level);
    QComboBox* symmetry = rememberedChoice(
        dialog, "symmetry", allSymmetries,
        {tr("None"), tr("Half turn"), tr("Quarter turn"), tr("Mirror"), tr("Diagonal")},
        Recipe().symmetry);
    auto* count = new QSpinBox(dialog);
    count->setRange(1, 600);
    count->setValue(isWorksheet ? 6 : 1);
    count->setVisible(isWorksheet);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    const auto offer = [&](const QString& text, Purpose purpose) {
        connect(buttons->addButton(text, QDialogButtonBox::AcceptRole), &QPushButton::clicked,
                dialog, [=] {
                    const Recipe recipe{allLevels[level->currentIndex()],
                                        allSymmetries[symmetry->currentIndex()],
                                        QRandomGenerator::global()->generate64()};
                    dialog->accept();
                    chosen({recipe, count->value(), purpose});
                });
    };

    auto* form = new QFormLayout(dialog);
    form->setSpacing(12);
    form->addRow(tr("&Level:"), level);
    form->addRow(tr("&Symmetry:"), symmetry);
    if (isWorksheet) {
        form->addRow(tr("&Number of puzzles:"), count);
        offer(tr("&Print…"), Purpose::Print);
        offer(tr("Save as P&DF…"), Purpose::SavePdf);
    } else {
        offer(tr("&Play"), Purpose::Play);
    }
    form->addRow(buttons);
    level->setFocus();
    dialog->open();
}

} // namespace ninefold
