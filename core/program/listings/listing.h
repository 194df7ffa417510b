#pragma once

#include "core/program/run/language.h"
#include "core/search/line_event.h"

#include <QCoreApplication>
#include <QHash>

namespace ninefold {

/// Code to show beside a search, and the line that each event belongs to.
class Listing {
    Q_DECLARE_TR_FUNCTIONS(Listing)

public:
    using Languages = std::vector<std::reference_wrapper<const Language>>;

    Listing() = default;
    /// For a user's source code, which has no marks on its lines.
    Listing(const QString& text, const Language* language);

    static Listing pseudocode(const Strategy& strategy);
    /// A whole program from resources/code, if the strategy has one.
    static std::optional<Listing> program(const Strategy& strategy, const Language& language);

    /// Those in which the strategy has one.
    static Languages languagesOf(const Strategy& strategy);

    const QStringList& lines() const { return lines_; }
    QString text() const { return lines_.join(u'\n') + u'\n'; }
    /// Null for pseudocode.
    const Language* language() const { return language_; }

    /// Where the recursive function starts; 0 if that is not known.
    int solverLine() const { return marks_.value("enter"); }
    /// From 0; or -1 if it is not known.
    int lineAt(const Search& search, const LineEvent& lineEvent) const;
    /// "row = 0, col = 2, digit = 4": the variables of the current call that have a value.
    QString variablesAt(const Search& search, const LineEvent& lineEvent) const;

private:
    /// A line may end in a comment of marks, such as "# @place".
    static Listing fromMarked(const QString& marked, const Language* language);

    QStringList lines_;
    const Language* language_ = nullptr;
    QHash<QString, int> marks_;
};

} // namespace ninefold
