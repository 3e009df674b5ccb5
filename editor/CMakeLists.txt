sortie_layer(sortie_render FOLDERS render PRECOMPILE gui
    USES sortie_project Qt6::Concurrent Qt6::Gui Qt6::Svg)
sortie_resources(sortie_render art)
sortie_layer(sortie_editor FOLDERS app canvas document panels play tools PRECOMPILE widgets
    USES sortie_render Qt6::Widgets)
set_target_properties(sortie_editor PROPERTIES AUTOMOC ON)
# The window's time goes into Qt, and optimising instrumented code is slow.
if(SORTIE_SANITIZERS)
    target_compile_options(sortie_editor PRIVATE -O0)
endif()
sortie_resources(sortie_editor icons)
sortie_resources(sortie_editor samples)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/*.png")
qt_add_resources(sortie_editor manual PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})

add_executable(sortie-editor WIN32 main.cpp)
target_link_libraries(sortie-editor PRIVATE sortie_editor)

sortie_sources(cli_sources cli)
add_executable(sortie ${cli_sources})
target_link_libraries(sortie PRIVATE sortie_render)
