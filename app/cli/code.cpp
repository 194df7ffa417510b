#include "app/cli/command.h"
#include "core/program/listings/listing.h"

namespace ninefold::cli {
namespace {

ExitStatus runCode(const Arguments& arguments, Output& output) {
    const Strategy strategy = presetIn(arguments).value_or(strategies::textbook());
    const auto listing = Listing::program(
        strategy, arguments.choice("language", listedLanguages).value_or(languages::python));
    if (!listing) {
        throw Abort(QString("there is code for %1 in %2, but not in '%3'")
                        .arg(arguments.text("strategy"),
                             Arguments::namesOf(Listing::languagesOf(strategy)).join(", "),
                             arguments.text("language")));
    }
    output.write(listing->text().toStdString());
    return ExitStatus::Done;
}

} // namespace

Command codeCommand() {
    const QString names = Arguments::namesOf(listedLanguages).join(", ");
    return {
        "code",
        "Print a strategy as a whole program for an online judge.",
        "ninefold-cli code --strategy candidates --language java > Main.java",
        {strategyOption(),
         {"language", QString("One of: %1. The default is python.").arg(names), "L"}},
        runCode,
        {},
    };
}

} // namespace ninefold::cli
