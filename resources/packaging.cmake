set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ninefold)
set(CPACK_PACKAGE_CONTACT
    "Ninefold maintainers <maintainers@users.noreply.ninefold.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Sudoku checker, tutor and backtracking visualiser")
set(CPACK_PACKAGE_DESCRIPTION "\
Ninefold checks a Sudoku as it is typed, gives hints that teach, and shows
step by step how backtracking solves it. It reads most puzzle files.
The package has the window, the command line and the solver as a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its platform plugins at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, qt6-translations-l10n")

include(CPack)
