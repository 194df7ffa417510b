#pragma once

#include "core/board/grid.h"

#include <QTest>

#include <functional>
#include <memory>

namespace ninefold::test {

using TestFactory = std::unique_ptr<QObject> (*)();
using ApplicationFactory = std::unique_ptr<QCoreApplication> (*)(int&, char**);

bool registerTest(const char* file, TestFactory factory) noexcept;
/// For tests that need more than a QCoreApplication.
bool registerApplication(ApplicationFactory factory) noexcept;

} // namespace ninefold::test

namespace ninefold {

/// Lets QCOMPARE show a grid.
inline char* toString(const Grid& grid) {
    return qstrdup(grid.toLine().c_str());
}

} // namespace ninefold

/// Makes a test class runnable under its file's name.
#define NINEFOLD_TEST(Class)                                                                       \
    [[maybe_unused]] const bool registered##Class = ninefold::test::registerTest(                  \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
