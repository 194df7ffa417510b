cmake_minimum_required(VERSION 3.25)
project(Ninefold VERSION 0.3.0 LANGUAGES CXX)

option(NINEFOLD_PROGRAMS "Build the two programs, which need Qt, and not only the library"
    ${PROJECT_IS_TOP_LEVEL})
option(NINEFOLD_TESTS "With the programs, build the tests" ${PROJECT_IS_TOP_LEVEL})
set(NINEFOLD_REFERENCE_DIR "" CACHE PATH
    "Folder with reference samples/ and corpora/; tests that need it skip without it")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    # An unoptimised search is too slow to use.
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Joined, a target's sources parse the same headers once.
if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
    set(CMAKE_UNITY_BUILD_BATCH_SIZE 40)
endif()
# Given the compiler's macros, Qt 6.4's moc reads libstdc++'s <concepts> and cannot parse it.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
# moc reads only headers, so it need not wait for the libraries below.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT NINEFOLD_LINT)
    # Collecting its garbage later, g++ takes about 8% less time, and a fifth more memory.
    add_compile_options(--param=ggc-min-heapsize=786432)
endif()
if(MINGW)
    # Its gcc does not align the stack for AVX.
    add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
    # Its usual semaphore can miss a wake-up, which would hang a thread that is being stopped.
    add_compile_definitions(_GLIBCXX_USE_POSIX_SEMAPHORE)
endif()
add_compile_definitions(QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)

include(GNUInstallDirs)
find_package(Threads REQUIRED)
if(NINEFOLD_PROGRAMS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core PrintSupport Widgets)
endif()

include(scripts/layers.cmake)
add_subdirectory(core)
if(NINEFOLD_PROGRAMS)
    add_subdirectory(ui)
    add_subdirectory(app)
    add_subdirectory(resources)
    if(PROJECT_IS_TOP_LEVEL)
        include(resources/packaging.cmake)
    endif()
    if(NINEFOLD_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()
