install(FILES linux/sortie.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES linux/sortie-mime.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages"
    RENAME sortie.xml)
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/sortie.svg"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES linux/sortie.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES linux/sortie.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" RENAME sortie-editor.1)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so the linker's list lacks them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-wqy-microhei | fonts-noto-cjk")
