#include "core/program/run/process.h"

#include "core/program/run/usage.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QLoggingCategory>
#include <QProcess>
#include <QTemporaryDir>
#include <QUuid>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif
#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace ninefold {
namespace {

Q_LOGGING_CATEGORY(programsLog, "ninefold.programs", QtWarningMsg)

/// A process whose descendants are killed with it.
class ProcessTree : public QProcess {
    Q_DECLARE_TR_FUNCTIONS(ProcessTree)

public:
    ProcessTree() = default;
    ~ProcessTree() override { end(); }
    Q_DISABLE_COPY_MOVE(ProcessTree)

    void begin(const CommandLine& command) {
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        variables.insert("NINEFOLD_RUN", mark_);
        for (const auto& [name, value] : command.environment.toStdMap()) {
            variables.insert(name, value);
        }
        setProcessEnvironment(variables);
#ifdef Q_OS_UNIX
        setChildProcessModifier([] {
            setsid();
            const rlimit none{};
            setrlimit(RLIMIT_CORE, &none);
#ifdef Q_OS_LINUX
            // In case Ninefold itself is killed.
            prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
        });
#else
        // It waits until it is in the job, so that no child of its own can start outside.
        setCreateProcessArgumentsModifier([this](CreateProcessArguments* arguments) {
            arguments->flags |= CREATE_SUSPENDED | CREATE_NO_WINDOW;
            started_ = arguments->processInformation;
        });
#endif
        start(command.program, command.arguments);
        if (!waitForStarted()) {
            throw CannotRun(tr("%1 could not be started: %2.").arg(command.program, errorString()));
        }
#ifdef Q_OS_UNIX
        leader_ = processId();
#else
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        job_.reset(CreateJobObjectW(nullptr, nullptr));
        SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits,
                                sizeof limits);
        AssignProcessToJobObject(job_.get(), started_->hProcess);
        ResumeThread(started_->hThread);
#endif
    }

    Usage usage() const {
#ifdef Q_OS_UNIX
        return state() == NotRunning ? Usage{timeOfEndedChildren() - timeBefore_}
                                     : usageOf(processId());
#else
        return usageOf(job_.get());
#endif
    }

    void end() {
#ifdef Q_OS_UNIX
        if (const auto group = static_cast<pid_t>(std::exchange(leader_, 0)); group > 0) {
            ::kill(-group, SIGKILL);
            killByEnvironment();
        }
#else
        job_.reset();
#endif
        kill();
        waitForFinished();
    }

private:
#ifdef Q_OS_UNIX
    // A child that has left the process group still has its environment.
    void killByEnvironment() const {
        for (const QString& entry : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs, QDir::NoSort)) {
            QFile variables("/proc/" + entry + "/environ");
            if (variables.open(QIODevice::ReadOnly) &&
                variables.readAll().contains(mark_.toLatin1())) {
                ::kill(entry.toInt(), SIGKILL);
            }
        }
    }

    qint64 leader_ = 0;
    std::chrono::microseconds timeBefore_ = timeOfEndedChildren();
#else
    PROCESS_INFORMATION* started_ = nullptr;
    std::unique_ptr<void, decltype(&CloseHandle)> job_{nullptr, &CloseHandle};
#endif
    QString mark_ = QUuid::createUuid().toString(QUuid::Id128);
};

bool readStderr(QProcess& process, const RunOptions& options, ProcessResult& result) {
    constexpr qsizetype kept = 1 << 13;
    const QByteArray errors = process.readAllStandardError();
    result.stderrStart += errors.left(kept - result.stderrStart.size());
    result.stderrEnd += errors.right(kept);
    if (result.stderrEnd.size() > 2 * kept) {
        result.stderrEnd = result.stderrEnd.right(kept);
    }
    return !options.listener || options.listener(errors);
}

ProcessResult supervise(ProcessTree& process, const QFile& output, const RunOptions& options) {
    using enum ProcessResult::Kind;
    const Limits& limits = options.limits;
    const QDeadlineTimer due(2 * limits.time + std::chrono::seconds(2), Qt::PreciseTimer);
    ProcessResult result;
    process.setReadChannel(QProcess::StandardError);
    while (result.kind == Exited) {
        process.waitForReadyRead(5);
        const Usage usage = process.usage();
        result.processorTime = usage.time;
        if (!readStderr(process, options, result) || options.stop.stop_requested()) {
            result.kind = Stopped;
        } else if (output.size() > outputLimit) {
            result.kind = TooMuchOutput;
        } else if (usage.memory > limits.memory) {
            result.kind = OutOfMemory;
        } else if (usage.time > limits.time) {
            result.kind = OutOfTime;
        } else if (process.state() == QProcess::NotRunning) {
            result.code = process.exitCode();
            result.kind = process.exitStatus() == QProcess::CrashExit ? Crashed : Exited;
            break;
        } else {
            result.kind = due.hasExpired() ? OutOfTime : Exited;
        }
    }
    return result;
}

} // namespace

ProcessResult runProcess(const CommandLine& command, const RunOptions& options) {
    // Input and output are files, as at a judge, so that endless output cannot fill our memory.
    const QTemporaryDir scratch;
    const QString folder = scratch.filePath("work");
    QFile input((options.hasInputFile ? folder : scratch.path()) + "/input.txt");
    QFile output(scratch.filePath("output"));
    if (!scratch.isValid() || !QDir().mkdir(folder) || !input.open(QIODevice::WriteOnly) ||
        input.write(options.input) < 0 || !input.flush() || !output.open(QIODevice::ReadWrite)) {
        throw CannotRun(ProcessTree::tr("A scratch folder could not be made in %1.")
                            .arg(QDir::toNativeSeparators(QDir::tempPath())));
    }
    input.close();

    ProcessTree process;
    process.setWorkingDirectory(folder);
    process.setStandardInputFile(input.fileName());
    process.setStandardOutputFile(output.fileName(), QIODevice::Append);
    qCDebug(programsLog) << "starting" << command.program << command.arguments << "in" << folder;
    process.begin(command);
    ProcessResult result = supervise(process, output, options);
    process.end();
    result.output = output.read(outputLimit);
    // Anything but a plain file could block.
    if (QFile file(folder + "/output.txt");
        QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly)) {
        result.outputFile = file.read(outputLimit);
    }
    qCDebug(programsLog)
        << std::array{"exited",           "crashed", "timed out", "ran out of memory",
                      "printed too much", "stopped"}[static_cast<std::size_t>(result.kind)]
        << "with code" << result.code;
    return result;
}

} // namespace ninefold
