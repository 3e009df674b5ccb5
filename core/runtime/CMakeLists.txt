# The installed library: the layers, linked once more behind include/sortie.
add_library(sortie_runtime SHARED c_interface.cpp context.cpp context.h game.cpp games.cpp games.h
    views.cpp views.h include/sortie/export.h include/sortie/runtime.h include/sortie/sortie.h)
add_library(Sortie::Runtime ALIAS sortie_runtime)
set_target_properties(sortie_runtime PROPERTIES
    OUTPUT_NAME sortie EXPORT_NAME Runtime VERSION ${PROJECT_VERSION} SOVERSION 2
    VISIBILITY_INLINES_HIDDEN ON DEFINE_SYMBOL SORTIE_BUILDING_RUNTIME)
target_compile_features(sortie_runtime PUBLIC cxx_std_20)
target_include_directories(sortie_runtime PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/core/runtime/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(sortie_runtime PRIVATE sortie_red_alert sortie_starcraft sortie_own_game)

include(CMakePackageConfigHelpers)
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/Sortie")
write_basic_package_version_file(SortieConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS sortie_runtime EXPORT Sortie COMPONENT runtime)
install(EXPORT Sortie NAMESPACE Sortie:: FILE SortieConfig.cmake DESTINATION "${package}"
    COMPONENT runtime)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/SortieConfigVersion.cmake" DESTINATION "${package}"
    COMPONENT runtime)
install(DIRECTORY include/sortie TYPE INCLUDE COMPONENT runtime)
install(DIRECTORY example DESTINATION "${CMAKE_INSTALL_DATADIR}/sortie" COMPONENT runtime
    PATTERN __pycache__ EXCLUDE)
