find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# Independent references and seeded grids, shared with the benchmarks.
add_library(ninefold_test_support STATIC
    support/grids.cpp
    support/reference.cpp
)
target_link_libraries(ninefold_test_support PUBLIC ninefold_logic ninefold_search)

add_library(ninefold_test_main STATIC support/files.cpp support/programs.cpp support/test_main.cpp)
target_link_libraries(ninefold_test_main PUBLIC ninefold_test_support ninefold_io Qt6::Test)

# A folder's tests link into one program, and CTest runs each NAME_test.cpp by itself.
function(ninefold_add_tests folder)
    set(program ninefold-${folder}-tests)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${program} ${sources})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    ninefold_run_moc(${program})
    target_link_libraries(${program} PRIVATE ninefold_test_main ${ARGN})
    if(NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(${program} PRIVATE <QTest> <ranges> <stop_token>)
    endif()
    if(WIN32)
        # The picture plugin is looked for beside the program.
        set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    endif()

    set(environment
        QT_QPA_PLATFORM=offscreen
        LC_ALL=C.UTF-8
        # CTest's limit applies. Qt 6.4 can miss a case's end, and charge its own to a whole file.
        QTEST_FUNCTION_TIMEOUT=900000
        NINEFOLD_BIN_DIR=$<TARGET_FILE_DIR:ninefold-cli>
        NINEFOLD_FIXTURE_DIR=${CMAKE_CURRENT_SOURCE_DIR}/fixtures
        NINEFOLD_REFERENCE_DIR=${NINEFOLD_REFERENCE_DIR})
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_test(NAME ${folder}.${name} COMMAND ${program} ${name})
        # The system's own Python starts several times faster than a version manager's.
        set_tests_properties(${folder}.${name} PROPERTIES ENVIRONMENT "${environment}"
            ENVIRONMENT_MODIFICATION PATH=path_list_prepend:/usr/bin)
    endforeach()
endfunction()

ninefold_add_tests(core ninefold_game ninefold_program_report)
ninefold_add_tests(app ninefold_program_report)
ninefold_add_tests(session ninefold_session)
ninefold_add_tests(ui ninefold_ui)
add_dependencies(ninefold-app-tests ninefold-programs)
if(TARGET ninefold-picture)
    add_dependencies(ninefold_test_main ninefold-picture)
endif()
# These only drive optimised code, and would take longer to optimise than to run.
foreach(folder IN ITEMS core app session ui)
    target_compile_options(ninefold-${folder}-tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
endforeach()

# In two halves, so that neither keeps the other core waiting.
set_target_properties(ninefold-ui-tests PROPERTIES UNITY_BUILD_BATCH_SIZE 18)

# Those that take a few seconds at most, even unoptimised.
get_directory_property(quick TESTS)
list(FILTER quick INCLUDE REGEX "^(core|session)\\.")
list(FILTER quick EXCLUDE REGEX
    "\\.(hint|hint_order|logic|solver|timeline|typo_repair|random_use|plain_solver|programs|tree_profiler)_test")
set_tests_properties(${quick} PROPERTIES LABELS quick)

# Started last, these would leave the other cores idle.
set_tests_properties(app.convention_test app.faulty_line_test app.judge_test app.record_test
    session.random_use_test ui.monkey_test ui.picture_test PROPERTIES COST 1000)

# One of its cases times out on purpose, and the next must still run.
set_tests_properties(core.harness_test PROPERTIES
    PASS_REGULAR_EXPRESSION "FAIL[^\n]*timed out.*PASS[^\n]*theNextCaseStillRuns")

# The solver's tests again, on the kernel that a processor without AVX2 would use.
foreach(name IN ITEMS solver_test diagnosis_test)
    add_test(NAME core.${name}.baseline COMMAND ninefold-core-tests ${name})
    get_test_property(core.${name} ENVIRONMENT environment)
    set_tests_properties(core.${name}.baseline PROPERTIES
        ENVIRONMENT "${environment};NINEFOLD_KERNEL=baseline")
endforeach()

# Free of Qt, whose locks ThreadSanitizer cannot see.
add_executable(ninefold-thread-test threads/threaded_batch.cpp)
set_target_properties(ninefold-thread-test PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(ninefold-thread-test PRIVATE ninefold_test_support)
add_test(NAME threads.threaded_batch COMMAND ninefold-thread-test)

# Always compiled, so that it cannot rot; the fuzz preset links it with libFuzzer.
add_library(ninefold_fuzz_target OBJECT fuzz/reader_fuzz.cpp)
target_link_libraries(ninefold_fuzz_target PUBLIC ninefold_io)
ninefold_share_headers(ninefold_core_headers TARGETS fuzz_target test_main)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(ninefold-fuzz-reader)
    target_link_libraries(ninefold-fuzz-reader PRIVATE ninefold_fuzz_target)
    target_link_options(ninefold-fuzz-reader PRIVATE -fsanitize=fuzzer)
endif()

# Compiled here too, so that the linters see them.
file(GLOB listings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/code/*.cpp)
add_library(ninefold_listings OBJECT ${listings})
set_target_properties(ninefold_listings PROPERTIES UNITY_BUILD OFF CXX_STANDARD 17)
add_library(ninefold_outside_program OBJECT outside/main.cpp)
target_link_libraries(ninefold_outside_program PRIVATE Ninefold::core)

add_subdirectory(bench EXCLUDE_FROM_ALL)
