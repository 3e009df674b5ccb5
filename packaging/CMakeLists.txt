install(TARGETS sortie sortie-editor)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/resources/samples" DESTINATION "${CMAKE_INSTALL_DATADIR}/sortie")

set(documents "${CMAKE_INSTALL_DATADIR}/doc/sortie")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION "${documents}" PATTERN regenerate EXCLUDE)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${documents}" RENAME copyright)

if(WIN32)
    include(windows/packages.cmake)
else()
    include(linux/packages.cmake)
endif()

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME sortie)
set(CPACK_PACKAGE_CONTACT "The Sortie authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Opens Red Alert missions and StarCraft maps, and serves your own game through YAML.
Plays them on the same canvas and explains why each trigger did or did not fire.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
include(CPack)
