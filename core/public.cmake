# The library for other programs. Every header listed here is a promise to keep it stable.

add_library(ninefold_core INTERFACE)
add_library(Ninefold::core ALIAS ninefold_core)
target_link_libraries(ninefold_core INTERFACE ninefold_solver)
target_sources(ninefold_core INTERFACE FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES
    board/conflicts.h
    board/digit.h
    board/geometry.h
    board/grid.h
    solver/answer.h
    solver/solver.h
)
set_target_properties(ninefold_core PROPERTIES EXPORT_NAME core)

if(PROJECT_IS_TOP_LEVEL)
    include(CMakePackageConfigHelpers)
    set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Ninefold)
    install(TARGETS ninefold_core ninefold_board ninefold_solver EXPORT NinefoldTargets
        FILE_SET HEADERS DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/ninefold
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/ninefold)
    install(EXPORT NinefoldTargets NAMESPACE Ninefold:: DESTINATION ${package_dir})
    write_basic_package_version_file(NinefoldConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
    install(FILES NinefoldConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/NinefoldConfigVersion.cmake
        DESTINATION ${package_dir})
endif()
