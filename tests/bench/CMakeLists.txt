add_custom_target(benchmarks)

function(ninefold_add_benchmark name)
    add_executable(bench-${name} ${name}_bench.cpp)
    set_target_properties(bench-${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
    target_link_libraries(bench-${name} PRIVATE ninefold_test_support ${ARGN})
    add_dependencies(benchmarks bench-${name})
endfunction()

ninefold_add_benchmark(collection ninefold_ui Qt6::Test)
ninefold_add_benchmark(logic)
ninefold_add_benchmark(recording ninefold_program_report)
target_compile_definitions(bench-recording PRIVATE
    NINEFOLD_FIXTURE_DIR="${PROJECT_SOURCE_DIR}/tests/fixtures")
ninefold_add_benchmark(search)
ninefold_add_benchmark(typos)
ninefold_add_benchmark(verdict)
if(UNIX)
    ninefold_add_benchmark(keeping ninefold_ui Qt6::Test)
    ninefold_add_benchmark(picture ninefold_io Qt6::Gui)
    ninefold_add_benchmark(solvers Qt6::Core)
endif()
ninefold_add_benchmark(watch ninefold_ui Qt6::Test)
