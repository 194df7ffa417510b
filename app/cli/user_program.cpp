#include "app/cli/user_program.h"

#include <atomic>
#include <cmath>
#include <csignal>
#include <map>
#include <thread>

namespace ninefold::cli {
namespace {

std::atomic<int> caughtSignal = 0;

/// While this lives, a signal only requests a stop. The destructor raises the signal again.
class DelayedSignals {
public:
    DelayedSignals() {
        for (auto& [number, handler] : handlers_) {
            handler = std::signal(number, [](int caught) { caughtSignal = caught; });
            if (handler == SIG_IGN) {
                std::signal(number, handler);
            }
        }
    }
    ~DelayedSignals() {
        for (const auto& [number, handler] : handlers_) {
            std::signal(number, handler);
        }
        if (caughtSignal != 0) {
            std::raise(caughtSignal);
        }
    }
    Q_DISABLE_COPY_MOVE(DelayedSignals)

    std::stop_token token() const { return stop_.get_token(); }

private:
    std::map<int, void (*)(int)> handlers_{
        {SIGINT, nullptr},
        {SIGTERM, nullptr},
#ifdef SIGHUP
        {SIGHUP, nullptr},
#endif
    };
    std::stop_source stop_;
    // A handler may do no more than set a flag.
    std::jthread watcher_{[this](const std::stop_token& done) {
        while (caughtSignal == 0 && !done.stop_requested()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        stop_.request_stop();
    }};
};

} // namespace

QCommandLineOption rulesOption() {
    return {"rules",
            QString("The judge's convention. One of: %1. The default is to recognise it.")
                .arg(Arguments::namesOf(allRules).join(", ")),
            "R"};
}

std::optional<Rules> rulesIn(const Arguments& arguments) {
    return arguments.choice("rules", allRules);
}

QCommandLineOption timeLimitOption(const QString& description) {
    return {"time-limit", description, "SECONDS"};
}

std::optional<std::chrono::milliseconds> timeLimitIn(const Arguments& arguments) {
    if (!arguments.has("time-limit")) {
        return std::nullopt;
    }
    constexpr double day = 86'400;
    const double seconds = arguments.text("time-limit").toDouble();
    if (std::isnan(seconds) || seconds <= 0 || seconds > day) {
        throw Abort(QString("--time-limit takes seconds, above 0 and up to %1, not '%2'")
                        .arg(QString::number(day), arguments.text("time-limit")));
    }
    return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
}

void runUserProgram(const QString& path, const std::function<void(Runner&)>& work) {
    const DelayedSignals delayed;
    try {
        Runner runner(Program::read(path), delayed.token());
        work(runner);
    } catch (const CannotRun& failure) {
        throw Abort((failure.text + u'\n' + failure.details).trimmed());
    }
}

} // namespace ninefold::cli
