# Builds each catalogue into the program, together with Qt's own for that language.

set(qt ${QT6_INSTALL_PREFIX} ${QT_HOST_PATH})
find_program(LRELEASE lrelease HINTS ${qt} PATH_SUFFIXES lib/qt6/bin bin NO_DEFAULT_PATH)
find_path(QT_CATALOGUES qtbase_ko.qm HINTS ${qt} PATH_SUFFIXES share/qt6/translations translations
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
if(NOT (LRELEASE AND QT_CATALOGUES))
    message(WARNING "Without Qt's lrelease and translations, Ninefold will be in English only. "
        "On Debian: qt6-l10n-tools qt6-translations-l10n")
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
    string(REPLACE ninefold qtbase name ${name})
    if(EXISTS ${QT_CATALOGUES}/${name}.qm)
        configure_file(${QT_CATALOGUES}/${name}.qm ${folder} COPYONLY)
        list(APPEND catalogues ${folder}/${name}.qm)
    endif()
endforeach()
qt_add_resources(ninefold_shell translations PREFIX /translations BASE ${folder} FILES ${catalogues})
