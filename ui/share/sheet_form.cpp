#include "ui/share/sheet_form.h"

#include "ui/share/qr_code.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>

namespace ninefold {
namespace {

constexpr std::array papers{QPageSize::A4, QPageSize::Letter, QPageSize::A5, QPageSize::A3,
                            QPageSize::Legal};

} // namespace

SheetForm::SheetForm(QFormLayout& form, int perPage, bool withLevelAndDate)
    : QObject(&form), paper_(new QComboBox),
      levelAndDate_(new QCheckBox(tr("Add the le&vel and the date"))),
      solutions_(new QCheckBox(tr("Add the &solutions"))),
      qrCodes_(new QCheckBox(tr("Add a &QR code for a phone"))) {
    if (perPage > 1) {
        count_ = new QSpinBox;
        count_->setRange(1, SheetOptions::mostPerPage);
        count_->setValue(perPage);
        heading_ = new QLineEdit;
        form.addRow(tr("Puzzles a pa&ge:"), count_);
        form.addRow(tr("&Heading:"), heading_);
        connect(count_, &QSpinBox::valueChanged, this, &SheetForm::changed);
        connect(heading_, &QLineEdit::textChanged, this, &SheetForm::changed);
    }
    for (const auto size : papers) {
        paper_->addItem(QPageSize::name(size), QPageSize::key(size));
    }
    paper_->setCurrentIndex(std::max(
        paper_->findData(QSettings().value("paper", QPageSize::key(SheetOptions().paper))), 0));
    levelAndDate_->setChecked(withLevelAndDate);
    solutions_->setObjectName("solutions");
    solutions_->setToolTip(tr("They start on a page of their own."));
    form.addRow(tr("Pap&er:"), paper_);
    form.addRow(levelAndDate_);
    form.addRow(solutions_);
    form.addRow(qrCodes_);
    form.setRowVisible(qrCodes_, makesQrCodes());
    qrCodes_->setToolTip(tr("It opens the clues at Sudoku Exchange."));
    connect(qrCodes_, &QCheckBox::toggled, this, &SheetForm::changed);

    connect(paper_, &QComboBox::currentIndexChanged, this, [this] {
        QSettings().setValue("paper", paper_->currentData());
        emit changed();
    });
    connect(levelAndDate_, &QCheckBox::toggled, this, &SheetForm::changed);
}

SheetOptions SheetForm::options() const {
    return {.perPage = count_ ? count_->value() : 1,
            .withSolutions = solutions_->isChecked(),
            .heading = heading_ ? heading_->text().simplified() : QString(),
            .paper = papers[paper_->currentIndex()],
            .withLevels = levelAndDate_->isChecked(),
            .date = levelAndDate_->isChecked() ? QDate::currentDate() : QDate(),
            .withQrCodes = qrCodes_->isChecked()};
}

} // namespace ninefold
