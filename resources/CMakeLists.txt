# What is installed beside the programs.

set(id local.ninefold.Ninefold)
install(FILES desktop/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES desktop/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES desktop/ninefold-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages
    RENAME ninefold.xml)

set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
install(FILES icons/ninefold.svg DESTINATION ${icons}/scalable/apps)
foreach(size IN ITEMS 32 48 128)
    install(FILES icons/ninefold-${size}.png DESTINATION ${icons}/${size}x${size}/apps
        RENAME ninefold.png)
endforeach()

foreach(program IN ITEMS ninefold ninefold-cli)
    configure_file(man/${program}.1.in ${program}.1 @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES completion/${program}.bash
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME ${program})
endforeach()

install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/ninefold)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/ninefold)
