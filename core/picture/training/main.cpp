// Usage: ninefold-train MODEL PHOTOS MASKS < FAMILIES
// Each line of input is "printed" or "handwritten" and then a family's font files, with tabs
// between. See PhotoCells for the other two.

#include "core/picture/training/cell_painter.h"
#include "core/picture/training/photo_cells.h"
#include "core/picture/training/trainer.h"

#include <QGuiApplication>
#include <QSaveFile>

#include <iostream>
#include <numbers>

int main(int argc, char* argv[]) {
    using namespace ninefold::picture;
    constexpr std::uint64_t seed = 2580;
    constexpr int cells = 360'000;
    constexpr int batches = 36'000;
    constexpr int batchSize = 64;
    // From this batch on, so many of each batch are from photos.
    constexpr int firstWithPhotos = 3000;
    constexpr int fromPhotos = 22;
    constexpr int reportEvery = 1000;

    const QGuiApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    cv::setNumThreads(0);
    QList<QStringList> printed;
    QList<QStringList> handwritten;
    for (std::string line; std::getline(std::cin, line);) {
        QStringList fields = QString::fromStdString(line).split(u'\t', Qt::SkipEmptyParts);
        const bool isPrinted = fields.takeFirst() == u"printed";
        (isPrinted ? printed : handwritten) << fields;
    }

    CellPainter painter(printed, handwritten, seed);
    std::vector<std::pair<Patch, int>> examples(cells);
    std::ranges::generate(examples, [&] { return painter.next(); });

    cv::RNG random(seed);
    const auto trainer = std::make_unique<Trainer>(random);
    std::optional<PhotoCells> photos;
    int right = 0;
    for (int batch = 1; batch <= batches; ++batch) {
        if (batch == firstWithPhotos) {
            photos.emplace(arguments.value(2), arguments.value(3), trainer->network(), seed);
        }
        for (int i = 0; i < batchSize; ++i) {
            const auto [patch, kind] =
                photos && i < fromPhotos ? photos->next() : examples[random.uniform(0, cells)];
            right += trainer->show(patch, kind) ? 1 : 0;
        }
        trainer->learn(
            static_cast<float>(0.0015 * (1 + std::cos(std::numbers::pi * batch / batches))));
        if (batch % reportEvery == 0) {
            std::cerr << "Batch " << batch << ": "
                      << 100.0 * std::exchange(right, 0) / (reportEvery * batchSize) << "% right\n";
        }
    }

    QSaveFile model(arguments.value(1));
    return model.open(QIODevice::WriteOnly) && model.write(trainer->network().save()) > 0 &&
                   model.commit()
               ? 0
               : 1;
}
