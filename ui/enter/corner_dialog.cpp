#include "ui/enter/corner_dialog.h"

#include "ui/enter/corner_view.h"
#include "ui/widgets/widgets.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace ninefold {

template <typename Task, typename Done>
void CornerDialog::withPages(const Task& task, const Done& done) {
    using Outcome = std::variant<std::invoke_result_t<Task, Pages&>, ReadError>;
    read_->setEnabled(false);
    jobs_.run(
        [this, task](const std::stop_token&) -> Outcome {
            try {
                if (!pages_) {
                    pages_ = picture_.pages();
                }
                return task(*pages_);
            } catch (const ReadFailure& failure) {
                return failure.error;
            }
        },
        [this, done](const Outcome& outcome) {
            read_->setEnabled(true);
            if (const auto* error = std::get_if<ReadError>(&outcome)) {
                showFailure(tr("That did not work: %1.").arg(describe(*error)));
            } else {
                done(std::get<0>(outcome));
            }
        });
}

CornerDialog::CornerDialog(QWidget* window, Session& session, PuzzleSource picture,
                           const std::optional<Corners>& corners)
    : QDialog(window), picture_(std::move(picture)),
      text_(new TextLabel(tr("Drag the four handles to the corners of the grid. Or press Space to "
                             "pick one, and move it with the arrows."))),
      view_(new CornerView) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Mark the Corners"));
    text_->setWordWrap(true);
    view_->setCorners(corners.value_or(view_->corners()));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    read_ = buttons->addButton(tr("&Read the Grid"), QDialogButtonBox::AcceptRole);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(text_);
    layout->addWidget(view_, 1);
    layout->addWidget(buttons);
    // Only once it is in the dialog, which would otherwise make Cancel the default.
    read_->setDefault(true);
    resize(window->size() * 0.85);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, this, [this] { jobs_.cancel(); });
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &session] {
        withPages([corners = view_->corners()](Pages& pages) { return pages.readWithin(corners); },
                  [this, &session](const FoundPuzzle& found) {
                      accept();
                      session.paste(found, picture_);
                  });
    });
    withPages([](Pages& pages) { return QImage::fromData(pages.preview()); },
              [this](const QImage& image) { view_->setImage(image); });
}

void CornerDialog::showFailure(const QString& text) {
    text_->setText(text);
    text_->setTone(Tone::Error);
}

} // namespace ninefold
