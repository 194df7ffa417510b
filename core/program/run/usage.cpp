#include "core/program/run/usage.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <array>
#include <psapi.h>
#include <span>
#else
#include <QFile>

#include <sys/resource.h>
#include <unistd.h>
#endif

namespace ninefold {

#ifdef Q_OS_WIN

Usage usageOf(void* job) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION times{};
    QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &times, sizeof times,
                              nullptr);
    Usage usage{std::chrono::microseconds(
        (times.TotalUserTime.QuadPart + times.TotalKernelTime.QuadPart) / 10)};
    // As JOBOBJECT_BASIC_PROCESS_ID_LIST. The job's own peak is of what is committed, not resident.
    struct {
        DWORD assigned;
        DWORD listed;
        std::array<ULONG_PTR, 256> ids;
    } processes{};
    QueryInformationJobObject(job, JobObjectBasicProcessIdList, &processes, sizeof processes,
                              nullptr);
    for (const ULONG_PTR id : std::span(processes.ids).first(processes.listed)) {
        PROCESS_MEMORY_COUNTERS memory{};
        HANDLE process = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ, FALSE,
                                     static_cast<DWORD>(id));
        if (process != nullptr) {
            K32GetProcessMemoryInfo(process, &memory, sizeof memory);
            CloseHandle(process);
        }
        usage.memory += static_cast<qint64>(memory.PeakWorkingSetSize);
    }
    return usage;
}

#else

Usage usageOf(qint64 process) {
    const auto contentsOf = [process](const QString& name) {
        QFile file(QString("/proc/%1/%2").arg(QString::number(process), name));
        return file.open(QIODevice::ReadOnly) ? file.readAll().simplified() : QByteArray();
    };
    // The name in brackets may have spaces. After it come the times of user and system code, and
    // the same for ended children, as fields 14 to 17.
    const QByteArray stat = contentsOf("stat");
    const QByteArrayList fields = stat.mid(stat.lastIndexOf(')') + 2).split(' ');
    Usage usage;
    for (int field = 14; field <= 17; ++field) {
        usage.time += std::chrono::microseconds(fields.value(field - 3).toLongLong() * 1'000'000 /
                                                sysconf(_SC_CLK_TCK));
    }
    const QByteArrayList status = contentsOf("status").split(' ');
    const qsizetype peak = status.indexOf("VmHWM:");
    usage.memory = peak < 0 ? 0 : status.value(peak + 1).toLongLong() * 1024;

    for (const QByteArray& child :
         contentsOf(QString("task/%1/children").arg(process)).split(' ')) {
        const Usage more = child.isEmpty() ? Usage() : usageOf(child.toLongLong());
        usage.time += more.time;
        usage.memory += more.memory;
    }
    return usage;
}

std::chrono::microseconds timeOfEndedChildren() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return std::chrono::seconds(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           std::chrono::microseconds(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

#endif

} // namespace ninefold
