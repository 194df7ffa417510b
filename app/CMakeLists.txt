add_executable(ninefold main.cpp)
target_link_libraries(ninefold PRIVATE ninefold_ui)

add_executable(ninefold-cli
    cli/arguments.cpp
    cli/check.cpp
    cli/convert.cpp
    cli/count.cpp
    cli/explain.cpp
    cli/generate.cpp
    cli/input.cpp
    cli/main.cpp
    cli/output.cpp
    cli/pipeline.cpp
    cli/progress.cpp
    cli/rate.cpp
    cli/solve.cpp
    cli/stream_file.cpp
    cli/trace.cpp
)
target_link_libraries(ninefold-cli PRIVATE ninefold_io ninefold_search ninefold_words)

foreach(program IN ITEMS ninefold ninefold-cli)
    target_compile_definitions(${program} PRIVATE NINEFOLD_VERSION="${PROJECT_VERSION}")
endforeach()

# A Qt outside the system's folders must still be found after installing.
set_target_properties(ninefold ninefold-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ninefold ninefold-cli)
