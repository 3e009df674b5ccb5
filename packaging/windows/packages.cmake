# An installer and a portable zip, each with every library that the programs load.

foreach(program sortie sortie-editor)
    configure_file(windows/program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc")
endforeach()

set(programs "${CMAKE_INSTALL_BINDIR}")
install(FILES windows/qt.conf DESTINATION "${programs}")
install(FILES "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_zh_CN.qm"
    DESTINATION "${programs}/translations")
foreach(plugin QWindowsIntegrationPlugin QGifPlugin QJpegPlugin QSvgPlugin QSvgIconPlugin)
    get_target_property(kind Qt6::${plugin} QT_PLUGIN_TYPE)
    install(FILES $<TARGET_FILE:Qt6::${plugin}> DESTINATION "${programs}/plugins/${kind}")
    string(APPEND plugins " [[$<TARGET_FILE:Qt6::${plugin}>]]")
endforeach()

# What is in none of these folders is part of Windows.
set(SORTIE_DLL_FOLDERS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}"
    CACHE STRING "Where the libraries that go into the packages are")
install(CODE "
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND [[${CMAKE_OBJDUMP}]])
    set(folders [[${SORTIE_DLL_FOLDERS}]])
    file(GET_RUNTIME_DEPENDENCIES
        EXECUTABLES [[$<TARGET_FILE:sortie>]] [[$<TARGET_FILE:sortie-editor>]]
        MODULES ${plugins}
        DIRECTORIES \${folders}
        POST_EXCLUDE_REGEXES [[[Ss]ystem32]]
        RESOLVED_DEPENDENCIES_VAR libraries
        UNRESOLVED_DEPENDENCIES_VAR of_windows)
    if(of_windows MATCHES [[[Qq]t6]])
        message(FATAL_ERROR [[Qt's libraries are in none of SORTIE_DLL_FOLDERS. ]]
            [[On a system that minds case, CMake looks for their names in lower case.]])
    endif()
    file(INSTALL \${libraries} DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${programs}\")")
# Where MSYS2 keeps the terms of its libraries.
install(DIRECTORY "${QT6_INSTALL_PREFIX}/share/licenses" DESTINATION "${documents}" OPTIONAL)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_VENDOR Sortie)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Sortie)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Sortie)
set(CPACK_PACKAGE_EXECUTABLES sortie-editor Sortie)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_NSIS_PACKAGE_NAME Sortie)
set(CPACK_NSIS_DISPLAY_NAME "Sortie ${PROJECT_VERSION}")
set(CPACK_NSIS_MUI_ICON "${CMAKE_CURRENT_SOURCE_DIR}/windows/sortie.ico")
set(CPACK_NSIS_MUI_UNIICON "${CPACK_NSIS_MUI_ICON}")
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\sortie-editor.exe]])
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
cmake_path(SET file_types "${CMAKE_CURRENT_SOURCE_DIR}/windows/file-types.nsh")
cmake_path(NATIVE_PATH file_types file_types)
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS "!include \"${file_types}\"\n!insertmacro SortieAddFileTypes")
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "!insertmacro SortieRemoveFileTypes")
