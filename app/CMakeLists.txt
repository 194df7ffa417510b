add_executable(ninefold WIN32 main.cpp)
if(WIN32)
    enable_language(RC)
    target_sources(ninefold PRIVATE ${PROJECT_SOURCE_DIR}/resources/icons/ninefold.rc)
    target_include_directories(ninefold PRIVATE ${PROJECT_SOURCE_DIR}/resources/icons)
endif()
target_link_libraries(ninefold PRIVATE ninefold_ui)
ninefold_optimise_lightly(ninefold)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(ninefold-cli ${cli_sources})
target_link_libraries(ninefold-cli PRIVATE ninefold_io ninefold_program_report)

foreach(program IN ITEMS ninefold ninefold-cli)
    target_compile_definitions(${program} PRIVATE NINEFOLD_VERSION="${PROJECT_VERSION}")
    if(TARGET ninefold-picture)
        add_dependencies(${program} ninefold-picture)
    endif()
endforeach()

# As one target, they are built side by side.
add_custom_target(ninefold-programs)
add_dependencies(ninefold-programs ninefold ninefold-cli)

# A Qt outside the system's folders must still be found after installing.
set_target_properties(ninefold ninefold-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ninefold ninefold-cli)
