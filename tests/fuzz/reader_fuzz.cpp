#include "tests/support/reading.h"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    if (!ninefold::test::readsSoundly(QByteArray(data, static_cast<qsizetype>(size)))) {
        std::abort();
    }
    return 0;
}
