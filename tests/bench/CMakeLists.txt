function(ninefold_add_benchmark name)
    add_executable(bench-${name} ${name}_bench.cpp)
    set_target_properties(bench-${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
    target_link_libraries(bench-${name} PRIVATE ninefold_test_support ${ARGN})
endfunction()

ninefold_add_benchmark(collection ninefold_ui Qt6::Test)
ninefold_add_benchmark(search)
ninefold_add_benchmark(verdict)
if(UNIX)
    ninefold_add_benchmark(solvers Qt6::Core)
endif()
ninefold_add_benchmark(watch ninefold_ui Qt6::Test)
