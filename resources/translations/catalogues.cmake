# Builds each catalogue into the program. Qt's own are under the GPL alone, so they stay out.

set(qt ${QT6_INSTALL_PREFIX} ${QT_HOST_PATH})
find_program(LRELEASE lrelease HINTS ${qt} PATH_SUFFIXES lib/qt6/bin bin NO_DEFAULT_PATH)
if(NOT LRELEASE)
    message(WARNING "Without Qt's lrelease, Ninefold will be in English only. "
        "On Debian: qt6-l10n-tools")
    return()
endif()

set(folder ${CMAKE_CURRENT_BINARY_DIR}/translations)
file(MAKE_DIRECTORY ${folder})
file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/ninefold_*.ts)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_custom_command(OUTPUT ${folder}/${name}.qm DEPENDS ${source} VERBATIM
        COMMAND ${LRELEASE} -silent ${source} -qm ${folder}/${name}.qm)
    list(APPEND catalogues ${folder}/${name}.qm)
endforeach()
qt_add_resources(ninefold_shell translations PREFIX /translations BASE ${folder} FILES ${catalogues})
