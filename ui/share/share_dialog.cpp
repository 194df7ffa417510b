#include "ui/share/share_dialog.h"

#include "core/io/puzzle_writer.h"
#include "core/words/words.h"
#include "ui/board/board_print.h"
#include "ui/board/cell_marks.h"
#include "ui/share/export_commands.h"
#include "ui/share/image_preview.h"
#include "ui/share/qr_code.h"
#include "ui/share/sheet_form.h"
#include "ui/theme/rounded_box.h"
#include "ui/widgets/segmented_switch.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>

namespace ninefold {
namespace {

/// A form with its labels above its fields, on a widget of its own.
QFormLayout* makeForm() {
    auto* form = new QFormLayout(new QWidget);
    form->setContentsMargins({});
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form->setVerticalSpacing(spacing::control * 3 / 4);
    return form;
}

PuzzleList beginningOf(PuzzleList list) {
    list.size = std::min<qint64>(list.size, 40);
    return list;
}

} // namespace

ShareDialog::ShareDialog(QWidget* window, ExportCommands& exports, Session& session,
                         ShownBoard shown, Purpose purpose)
    : QDialog(window), exports_(&exports), notifier_(&session.notifier()), shown_(std::move(shown)),
      purpose_(purpose), content_(new QComboBox) {
    Document& document = session.document();
    const DocumentState& state = document.state();
    list_ = {
        1,
        [item =
             PuzzleList::Item{state.puzzle, state.collection.number, {}, document.secondsPlayed()}](
            qint64) { return item; },
        state.suggestedFileName()};
    content_->setObjectName("content");
    content_->addItem(tr("The clues"), static_cast<int>(Content::Clues));
    if (state.puzzle.hasWork()) {
        content_->addItem(state.puzzle.revealed ? tr("The clues and the solution")
                                                : tr("The clues and my moves"),
                          static_cast<int>(Content::Moves));
        // A finished game would give the answer away.
        content_->setCurrentIndex(state.puzzle.digits().isFull() ? 0 : 1);
    }
    if (shown_->digits != state.puzzle.clues || !shown_->picture.isNull()) {
        content_->addItem(tr("All digits on the board"), static_cast<int>(Content::AllDigits));
    }
    if (!shown_->picture.isNull() || state.puzzle.revealed) {
        content_->setCurrentIndex(content_->count() - 1);
    }
    QFormLayout* form = makeForm();
    titles_.emplace(*form, state.puzzle);
    form->addRow(tr("&Include:"), content_);
    form->setRowVisible(content_, content_->count() > 1);
    build(form->parentWidget());

    connect(content_, &QComboBox::currentIndexChanged, this, &ShareDialog::showPreview);
    for (const QLineEdit* field : {titles_->title, titles_->author}) {
        connect(field, &QLineEdit::textEdited, this, &ShareDialog::showPreview);
    }
    connect(this, &QDialog::finished, this, [this, &document, generation = document.generation()] {
        if (generation == document.generation()) {
            document.edit(titles_->appliedTo(document.puzzle()), tr("Title"));
        }
    });
}

ShareDialog::ShareDialog(QWidget* window, ExportCommands& exports, Notifier& notifier,
                         PuzzleList list)
    : QDialog(window), exports_(&exports), notifier_(&notifier), list_(std::move(list)) {
    const QString count = list_.awaitWhole ? tr("Puzzles so far: %1. The rest will be waited for.")
                                           : tr("Puzzles: %1");
    build(makeParagraph(count.arg(Words::number(list_.size)), Tone::Plain));
}

void ShareDialog::build(QWidget* common) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Share"));
    kinds_ = makeChoices(this, {{"shareText", tr("Text")},
                                {"shareLink", tr("Link")},
                                {"shareImage", tr("Image")},
                                {"sharePage", tr("Print, PDF")}});
    kinds_[static_cast<int>(purpose_ == Purpose::Print ? Kind::Page : Kind::Text)]->setChecked(
        true);

    format_ = new QComboBox;
    format_->setObjectName("format");
    format_->setMaxVisibleItems(std::ssize(allFormats));
    remark_ = makeParagraph({}, Tone::Warning);
    remark_->setObjectName("leftOut");
    QFormLayout* textForm = makeForm();
    textForm->addRow(tr("&Format:"), format_);
    textForm->addRow(remark_);
    textOptions_ = textForm->parentWidget();
    QFormLayout* pageForm = makeForm();
    sheet_ = new SheetForm(
        *pageForm,
        static_cast<int>(list_.awaitWhole
                             ? SheetOptions::mostPerPage
                             : std::min<qint64>(list_.size, SheetOptions::mostPerPage)),
        true);
    pageOptions_ = pageForm->parentWidget();

    text_ = new QPlainTextEdit;
    text_->setAccessibleName(tr("Preview"));
    text_->setReadOnly(true);
    text_->setWordWrapMode(QTextOption::WrapAnywhere);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPixelSize(QFontInfo(font()).pixelSize() * 5 / 4);
    text_->setFont(fixed);
    text_->document()->setDocumentMargin(spacing::control);
    picture_ = new ImagePreview;

    auto* options = new QVBoxLayout;
    options->addWidget(new SegmentedSwitch(shown_ ? kinds_ : QList{kinds_.first(), kinds_.last()}));
    options->addWidget(common);
    options->addWidget(textOptions_);
    options->addWidget(pageOptions_);
    options->addStretch();
    auto* sides = new QHBoxLayout;
    sides->setSpacing(spacing::group);
    sides->addLayout(options);
    auto* previews = new QVBoxLayout;
    previews->addWidget(picture_, 4);
    previews->addWidget(text_, 1);
    sides->addLayout(previews, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(spacing::group);
    layout->addLayout(sides, 1);
    layout->addLayout(makeButtons());
    options->setSpacing(spacing::control);
    resize((QSize(62, 43) * QFontInfo(font()).pixelSize())
               .boundedTo(screen()->availableSize() * 0.92));

    for (const QAction* each : std::as_const(kinds_)) {
        connect(each, &QAction::triggered, this, &ShareDialog::showKind);
    }
    connect(format_, &QComboBox::currentIndexChanged, this, &ShareDialog::showPreview);
    connect(sheet_, &SheetForm::changed, this, &ShareDialog::showPreview);
    showKind();
    (purpose_ == Purpose::Print ? static_cast<QWidget*>(print_) : format_)->setFocus();
}

QLayout* ShareDialog::makeButtons() {
    auto* row = new QHBoxLayout;
    row->setSpacing(spacing::control);
    const auto add = [this, row](const QString& text, const Callback& act) {
        auto* button = new QPushButton(text, this);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, act] {
            accept();
            act();
        });
        row->addWidget(button);
        return button;
    };
    add(tr("Close"), [] {});
    row->addStretch();
    save_ = add({}, [this] { save(); });
    copy_ = add(tr("&Copy"), [this] { copy(); });
    print_ = add(tr("&Print…"), [this] { exports_->print(puzzles(), sheet_->options()); });
    return row;
}

ShareDialog::Kind ShareDialog::kind() const {
    return static_cast<Kind>(std::ranges::find_if(kinds_, &QAction::isChecked) - kinds_.begin());
}

Format ShareDialog::format() const {
    return static_cast<Format>(format_->currentData().toInt());
}

ShareDialog::Content ShareDialog::content() const {
    return static_cast<Content>(content_->currentData().toInt());
}

PuzzleList ShareDialog::puzzles() const {
    if (!shown_) {
        return list_;
    }
    PuzzleList::Item item = *list_.at(0);
    item.puzzle = titles_->appliedTo(item.puzzle);
    if (content() != Content::Moves) {
        item.puzzle = {.clues = content() == Content::Clues ? item.puzzle.clues : shown_->digits,
                       .title = item.puzzle.title,
                       .author = item.puzzle.author};
        item.secondsPlayed = 0;
    }
    return {1, [item](qint64) { return item; },
            item.puzzle.title.empty() ? list_.stem : QString::fromStdString(item.puzzle.title)};
}

QImage ShareDialog::image() const {
    return content() == Content::AllDigits && !shown_->picture.isNull()
               ? shown_->picture
               : pictureOf(plainSceneOf(puzzles().at(0)->puzzle));
}

// For one puzzle, links are a kind of their own. The list changes only between the two kinds.
void ShareDialog::offerFormats() {
    const bool wantsLink = kind() == Kind::Link;
    if (format_->count() > 0 && (!shown_ || isLink(format()) == wantsLink)) {
        return;
    }
    const QSignalBlocker quiet(format_);
    format_->clear();
    for (const Format each : allFormats) {
        if (shown_ ? isLink(each) == wantsLink : holdsSeveral(each)) {
            format_->addItem(titleOf(each), static_cast<int>(each));
        }
    }
    const Format forOne = shown_ && content() == Content::Moves ? Format::Ninefold : Format::Grid;
    format_->setCurrentIndex(
        std::max(format_->findData(static_cast<int>(shown_ ? forOne : Format::Line)), 0));
}

void ShareDialog::showKind() {
    const bool isPage = kind() == Kind::Page;
    const bool hasText = kind() == Kind::Text || kind() == Kind::Link;
    if (hasText || format_->count() == 0) {
        offerFormats();
    }
    textOptions_->setVisible(hasText);
    text_->setVisible(hasText);
    text_->setLineWrapMode(kind() == Kind::Link ? QPlainTextEdit::WidgetWidth
                                                : QPlainTextEdit::NoWrap);
    picture_->setVisible(!hasText || (kind() == Kind::Link && makesQrCodes()));
    pageOptions_->setVisible(isPage);
    copy_->setVisible(!isPage);
    print_->setVisible(isPage);
    save_->setText(isPage ? tr("Save as P&DF…") : tr("&Save…"));
    QPushButton* const usual = purpose_ == Purpose::Export ? save_ : copy_;
    (isPage ? print_ : usual)->setDefault(true);
    showPreview();
}

void ShareDialog::showPreview() {
    previews_.cancel();
    if (kind() == Kind::Image) {
        picture_->setImage(image());
    } else if (kind() == Kind::Page) {
        previews_.run(
            [list = beginningOf(puzzles()),
             options = sheet_->options()](const std::stop_token& stop) {
                return stop.stop_requested() ? QImage() : previewOfSheets(list, options);
            },
            [this](const QImage& page) { picture_->setImage(page); });
    } else {
        showText();
    }
}

void ShareDialog::showText() {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    Progress progress;
    const WorkParts leftOut =
        beginningOf(puzzles()).write(format(), bytes, progress).value_or(WorkParts());
    text_->setPlainText(QString::fromUtf8(bytes.data()));
    QStringList remarks;
    if (leftOut != WorkParts()) {
        remarks << tr("This format leaves out the %1.").arg(Words::all(namesOf(leftOut)));
    }
    if (kind() == Kind::Link) {
        const QImage code = qrCodeOf(bytes.data().trimmed().toStdString());
        picture_->setImage(code);
        if (code.isNull()) {
            remarks << (makesQrCodes() ? tr("This link is too long for a QR code.")
                                       : tr("This build of Ninefold makes no QR codes."));
        }
    }
    remark_->setText(Words::paragraph(remarks));
}

void ShareDialog::copy() {
    if (!shown_) {
        exports_->copyList(list_, format());
        return;
    }
    if (kind() == Kind::Image) {
        QGuiApplication::clipboard()->setImage(image());
    } else {
        const PuzzleList::Item item = *puzzles().at(0);
        const QString text =
            QString::fromStdString(formatPuzzle(item.puzzle, format(), item.secondsPlayed));
        QGuiApplication::clipboard()->setText(
            format() == Format::Line || isLink(format()) ? text.trimmed() : text);
    }
    notifier_->confirm(tr("Copied"));
}

void ShareDialog::save() {
    if (kind() == Kind::Text || kind() == Kind::Link) {
        exports_->exportList(puzzles(), format());
    } else if (kind() == Kind::Image) {
        exports_->savePng(puzzles().stem + ".png", image());
    } else {
        exports_->savePdf(puzzles(), sheet_->options());
    }
}

} // namespace ninefold
