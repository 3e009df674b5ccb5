install(TARGETS sortie sortie-editor)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/resources/samples" DESTINATION "${CMAKE_INSTALL_DATADIR}/sortie")

set(documents "${CMAKE_INSTALL_DATADIR}/doc/sortie")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION "${documents}" PATTERN regenerate EXCLUDE)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${documents}" RENAME copyright)

install(FILES sortie.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES sortie-mime.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages" RENAME sortie.xml)
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/sortie.svg"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES sortie.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES sortie.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" RENAME sortie-editor.1)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME sortie)
set(CPACK_PACKAGE_CONTACT "The Sortie authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Opens Red Alert missions and StarCraft maps, and serves your own game through YAML.
Plays them on the same canvas and explains why each trigger did or did not fire.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so the linker's list lacks them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-wqy-microhei | fonts-noto-cjk")
include(CPack)
