#include "ui/play/new_puzzle_commands.h"

#include "core/words/words.h"
#include "ui/replay/logic/technique_dialog.h"
#include "ui/share/generator_settings.h"
#include "ui/share/worksheet_dialog.h"

#include <QMenu>

namespace ninefold {
namespace {

bool isMade(const Deduction& step, const Puzzle& game) {
    return step.place ? game.entries[step.place->cell] == step.place->digit
                      : std::ranges::none_of(step.remove, [&](Candidate note) {
                            return game.notes[note.cell].contains(note.digit);
                        });
}

// Each puzzle is made when its page is painted, which is off the window's thread.
PuzzleList worksheetOf(const WorksheetDialog::Order& order) {
    const int first = static_cast<int>(std::min(order.first.level, order.lastLevel));
    const int levels = static_cast<int>(std::max(order.first.level, order.lastLevel)) - first + 1;
    return {order.count,
            [=](qint64 index) {
                GeneratorOptions options = order.first;
                options.level = allLevels[first + (2 * index + 1) * levels / (2LL * order.count)];
                return PuzzleList::Item{{.clues = *generatePuzzle(options, index),
                                         .title = Words::of(options.level).toStdString()},
                                        index + 1};
            },
            order.layout.heading.isEmpty() ? NewPuzzleCommands::tr("worksheet")
                                           : order.layout.heading};
}

} // namespace

NewPuzzleCommands::NewPuzzleCommands(Session& session, ExportCommands& exports, QWidget* window)
    : session_(&session) {
    // A slow one must not replace a puzzle that the user has turned to since.
    connect(&session.document(), &Document::changed, this, [this](const Change& change) {
        if (change.cause == Change::Cause::Replaced) {
            jobs_.cancel();
            awaitedStep_.reset();
        }
    });
    // Queued, since the change itself puts notices away.
    connect(&session.document(), &Document::changed, this, &NewPuzzleCommands::followPractice,
            Qt::QueuedConnection);
    auto* menu = new QMenu(tr("New &Game"), window);
    for (const Level level : allLevels) {
        levels_ << makeAction(this, {"newGame", Words::of(level)},
                              [this, level] { generate(level); });
        levels_.last()->setToolTip(GeneratorSettings::describe(level));
    }
    menu->addActions(levels_);
    menu->addSeparator();
    menu->addAction(makeAction(
        this, {"newPuzzle", tr("&Another at the Last Level"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N}},
        [this] { generate(std::nullopt); }));
    menu->addMenu(makeSymmetryMenu(menu));
    menu->addSeparator();
    menu->addAction(makeAction(this, {"practise", tr("&Practise a Technique…")}, [this, window] {
        auto* dialog =
            new TechniqueDialog(window, technique_, TechniqueDialog::Use::ChoosingPractice);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            technique_ = dialog->technique();
            practise();
        });
        dialog->open();
    }));
    practiseAgain_ = makeAction(
        this, {"practiseAgain", tr("Practise It A&gain"), {Qt::CTRL | Qt::SHIFT | Qt::Key_T}},
        &NewPuzzleCommands::practise);
    practiseAgain_->setEnabled(false);
    menu->addAction(practiseAgain_);

    const auto make = [&exports](const WorksheetDialog::Order& order) {
        order.isPrinted ? exports.print(worksheetOf(order), order.layout)
                        : exports.savePdf(worksheetOf(order), order.layout);
    };
    actions_ = {menu->menuAction(),
                makeAction(this, {"worksheet", tr("New &Worksheet…")},
                           [window, make] { (new WorksheetDialog(window, make))->open(); })};
}

void NewPuzzleCommands::generate(std::optional<Level> level) {
    GeneratorOptions options = GeneratorSettings::load();
    options.level = level.value_or(options.level);
    GeneratorSettings::store(options);
    jobs_.cancel();
    jobs_.run([options](const std::stop_token& stop) { return generatePuzzle(options, 0, stop); },
              [this](const std::optional<Grid>& clues) {
                  session_->begin({*clues}, Session::Reason::Generated);
              });
}

void NewPuzzleCommands::practise() {
    practiseAgain_->setEnabled(true);
    jobs_.cancel();
    jobs_.run([technique = technique_, seed = GeneratorSettings::load().seed](
                  const std::stop_token& stop) { return findExercise(technique, seed, stop); },
              [this](const std::optional<Exercise>& exercise) {
                  if (!exercise) {
                      session_->notifier().notify({Tone::Warning,
                                                   tr("No position turned up in time."),
                                                   {offerOfAnother()}});
                      return;
                  }
                  const QString name = Words::technique(exercise->step.deduction.technique);
                  Puzzle game = exercise->game;
                  game.title = tr("Practice: %1").arg(name).toStdString();
                  session_->begin(game, Session::Reason::Practice, [=, this] {
                      session_->notifier().notify(
                          {Tone::Accent,
                           tr("The easiest first step is: %1. Can you find it?").arg(name),
                           {offerOfAnother()}});
                      awaitedStep_ = exercise->step.deduction;
                  });
              });
}

Notice::Offer NewPuzzleCommands::offerOfAnother() {
    return {tr("Another Position"), [this] { practise(); }};
}

void NewPuzzleCommands::followPractice() {
    if (awaitedStep_ && isMade(*awaitedStep_, session_->document().puzzle())) {
        awaitedStep_.reset();
        session_->notifier().notify(
            {Tone::Good, tr("That was the step. Play on, or try another."), {offerOfAnother()}});
    }
}

QMenu* NewPuzzleCommands::makeSymmetryMenu(QWidget* parent) {
    auto* menu = new QMenu(tr("&Symmetry"), parent);
    for (const Symmetry symmetry : allSymmetries) {
        QAction* action = makeAction(this, {"symmetry", Words::of(symmetry)}, [symmetry] {
            GeneratorSettings::store({GeneratorSettings::load().level, symmetry});
        });
        action->setCheckable(true);
        menu->addAction(action);
        connect(menu, &QMenu::aboutToShow, action,
                [=] { action->setChecked(GeneratorSettings::load().symmetry == symmetry); });
    }
    return menu;
}

} // namespace ninefold
