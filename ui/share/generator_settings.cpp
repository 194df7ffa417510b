#include "ui/share/generator_settings.h"

#include <QRandomGenerator>
#include <QSettings>

namespace ninefold {
namespace {

/// Choices are stored by their names on the command line.
template <typename Choice, std::size_t Count>
Choice remembered(const char* key, const std::array<Choice, Count>& choices, Choice usual) {
    const std::string name = QSettings().value(key).toString().toStdString();
    const auto* const found =
        std::ranges::find_if(choices, [&](Choice each) { return nameOf(each) == name; });
    return found == choices.end() ? usual : *found;
}

} // namespace

GeneratorOptions GeneratorSettings::load() {
    return {remembered("level", allLevels, GeneratorOptions().level),
            remembered("symmetry", allSymmetries, GeneratorOptions().symmetry),
            QRandomGenerator::global()->generate64()};
}

void GeneratorSettings::store(const GeneratorOptions& options) {
    QSettings settings;
    settings.setValue("level", QString::fromStdString(std::string(nameOf(options.level))));
    settings.setValue("symmetry", QString::fromStdString(std::string(nameOf(options.symmetry))));
}

QString GeneratorSettings::describe(Level level) {
    return std::array{tr("Easy: scanning the boxes is enough"),
                      tr("Medium: rows, columns and single cells too"), tr("Hard: needs notes"),
                      tr("Expert: long patterns and chains")}[static_cast<std::size_t>(level)];
}

} // namespace ninefold
