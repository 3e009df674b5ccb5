# Each layer USES the one before it, and so sees all of them.

# A layer with signals of its own. They need nothing built first, so all layers compile together.
function(sortie_editor_layer target)
    sortie_layer(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
endfunction()

sortie_layer(sortie_render FOLDERS render PRECOMPILE gui
    USES sortie_project Qt6::Concurrent Qt6::Gui Qt6::Svg)
sortie_resources(sortie_render art)
sortie_editor_layer(sortie_document FOLDERS document SHARES sortie_render USES sortie_render)

# The command line draws the games too, and has no widgets.
file(GLOB art_folders CONFIGURE_DEPENDS games/*/art)
sortie_layer(sortie_games_art FOLDERS ${art_folders} SHARES sortie_render
    USES sortie_render sortie_games)
sortie_layer(sortie_cli FOLDERS cli SHARES sortie_render USES sortie_games_art)
sortie_leave_out(sortie_cli "/main\\.cpp$")
add_executable(sortie cli/main.cpp)
target_link_libraries(sortie PRIVATE sortie_cli)

# The window's time goes into Qt, and optimising instrumented code is slow.
if(SORTIE_SANITIZERS)
    add_compile_options(-O0)
endif()

sortie_editor_layer(sortie_widgets FOLDERS widgets PRECOMPILE widgets
    USES sortie_document Qt6::Widgets)
sortie_resources(sortie_widgets icons)
sortie_editor_layer(sortie_workbench FOLDERS workbench SHARES sortie_widgets USES sortie_widgets)
sortie_editor_layer(sortie_canvas FOLDERS canvas SHARES sortie_widgets USES sortie_workbench)
sortie_layer(sortie_forms FOLDERS forms SHARES sortie_widgets USES sortie_canvas)
sortie_editor_layer(sortie_tools FOLDERS tools SHARES sortie_widgets USES sortie_forms)
sortie_editor_layer(sortie_play_mode FOLDERS play SHARES sortie_widgets USES sortie_tools)
sortie_editor_layer(sortie_panels FOLDERS panels SHARES sortie_widgets
    USES sortie_play_mode sortie_graph_layout)
sortie_editor_layer(sortie_editor_games FOLDERS games SHARES sortie_widgets
    USES sortie_panels sortie_games_art)
sortie_leave_out(sortie_editor_games "/editor/games/[^/]+/art/")
sortie_editor_layer(sortie_app FOLDERS app SHARES sortie_widgets USES sortie_editor_games)
sortie_leave_out(sortie_app "/main\\.cpp$")
sortie_resources(sortie_app samples)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/*.png")
qt_add_resources(sortie_app manual PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})

add_executable(sortie-editor WIN32 app/main.cpp)
target_link_libraries(sortie-editor PRIVATE sortie_app)
