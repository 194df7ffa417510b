#pragma once

#include "app/cli/abort.h"
#include "core/io/format.h"
#include "core/search/strategy.h"

#include <QCommandLineParser>

namespace ninefold::cli {

/// A command's options as checked values. A wrong one throws Abort.
class Arguments {
public:
    explicit Arguments(const QCommandLineParser& parser) : parser_(&parser) {}

    bool has(const QString& option) const { return parser_->isSet(option); }
    QString text(const QString& option) const { return parser_->value(option); }
    std::optional<qint64> number(const QString& option, qint64 least) const;

    /// The one of `choices` whose nameOf() was given.
    template <typename Choice, std::size_t Count>
    std::optional<Choice> choice(const QString& option,
                                 const std::array<Choice, Count>& choices) const {
        if (!has(option)) {
            return std::nullopt;
        }
        return choices[indexAmong(option, namesOf(choices))];
    }

    /// The same for a table; null if none was given.
    template <typename Row>
    const Row* row(const QString& option, std::span<const Row> table) const {
        return has(option) ? &table[indexAmong(option, namesOf(table))] : nullptr;
    }

    /// What is not an option.
    QStringList operands() const { return parser_->positionalArguments(); }
    /// The files to read, after `skipped` other operands; "-" is standard input.
    QStringList files(qsizetype skipped = 0) const;

    template <typename Choices>
    static QStringList namesOf(const Choices& choices) {
        QStringList names;
        for (const auto& choice : choices) {
            names.append(QString::fromStdString(std::string(nameOf(choice))));
        }
        return names;
    }

private:
    qsizetype indexAmong(const QString& option, const QStringList& names) const;

    const QCommandLineParser* parser_;
};

/// `--to FORMAT`; the description is followed by the list of formats.
QCommandLineOption formatOption(const QString& description);

/// `--strategy S`, and its value.
QCommandLineOption strategyOption();
std::optional<Strategy> presetIn(const Arguments& arguments);

} // namespace ninefold::cli
