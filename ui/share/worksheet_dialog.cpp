#include "ui/share/worksheet_dialog.h"

#include "core/words/words.h"
#include "ui/share/generator_settings.h"
#include "ui/share/sheet_form.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace ninefold {

WorksheetDialog::WorksheetDialog(QWidget* window, const std::function<void(Order)>& chosen)
    : QDialog(window) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("New Worksheet"));
    const GeneratorOptions last = GeneratorSettings::load();
    auto* level = new QComboBox;
    auto* lastLevel = new QComboBox;
    lastLevel->addItem(tr("No harder level"));
    for (const Level each : allLevels) {
        level->addItem(GeneratorSettings::describe(each));
        lastLevel->addItem(Words::of(each));
    }
    level->setCurrentIndex(static_cast<int>(last.level));
    auto* symmetry = new QComboBox;
    for (const Symmetry each : allSymmetries) {
        symmetry->addItem(Words::of(each));
    }
    symmetry->setCurrentIndex(static_cast<int>(last.symmetry));
    auto* count = new QSpinBox;
    count->setRange(1, 600);
    count->setValue(SheetOptions::mostPerPage);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Level:"), level);
    form->addRow(tr("Rising &to:"), lastLevel);
    form->addRow(tr("&Number of puzzles:"), count);
    form->addRow(tr("S&ymmetry:"), symmetry);
    const auto* sheet = new SheetForm(*form, SheetOptions::mostPerPage, false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto offer = [&](const QString& text, bool isPrinted) {
        connect(buttons->addButton(text, QDialogButtonBox::AcceptRole), &QPushButton::clicked, this,
                [=, this] {
                    const GeneratorOptions first{allLevels[level->currentIndex()],
                                                 allSymmetries[symmetry->currentIndex()],
                                                 last.seed};
                    GeneratorSettings::store(first);
                    accept();
                    const int highest = lastLevel->currentIndex();
                    chosen({first, highest == 0 ? first.level : allLevels[highest - 1],
                            count->value(), sheet->options(), isPrinted});
                });
    };
    offer(tr("&Print…"), true);
    offer(tr("Save as P&DF…"), false);
}

} // namespace ninefold
