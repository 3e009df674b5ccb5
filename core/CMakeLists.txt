sortie_layer(sortie_model FOLDERS model PRECOMPILE core USES Qt6::Core)
sortie_layer(sortie_yaml FOLDERS rules/yaml SHARES sortie_model USES sortie_model yaml-cpp::yaml-cpp)
sortie_layer(sortie_rules FOLDERS rules SHARES sortie_model USES sortie_yaml)
sortie_leave_out(sortie_rules "/rules/(yaml|pack)/")
sortie_layer(sortie_edit FOLDERS edit SHARES sortie_model USES sortie_rules)
sortie_layer(sortie_formats FOLDERS formats SHARES sortie_model USES sortie_rules ZLIB::ZLIB)
sortie_layer(sortie_world FOLDERS world SHARES sortie_model USES sortie_rules)
sortie_layer(sortie_triggers FOLDERS triggers SHARES sortie_model USES sortie_world)
sortie_layer(sortie_play FOLDERS play SHARES sortie_model USES sortie_triggers)
sortie_layer(sortie_analysis FOLDERS analysis SHARES sortie_model
    USES sortie_play sortie_edit sortie_formats)
sortie_layer(sortie_project FOLDERS project SHARES sortie_model USES sortie_analysis)
# The macros of Windows' header would reach the rest of its batch.
set_source_files_properties(project/operating_system.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Apart from the analysis, so that the runtime does without Graphviz.
sortie_layer(sortie_graph_layout FOLDERS graph_layout SHARES sortie_model
    USES sortie_analysis GraphvizDot GraphvizLayout GraphvizGraph)

sortie_layer(sortie_red_alert FOLDERS games/red_alert SHARES sortie_model
    USES sortie_project OpenSSL::Crypto)
# Apart, so that the runtime does without a zip library.
sortie_leave_out(sortie_red_alert "/openra/")
sortie_layer(sortie_openra FOLDERS games/red_alert/openra SHARES sortie_model
    USES sortie_red_alert LibZip)
sortie_layer(sortie_starcraft FOLDERS games/starcraft SHARES sortie_model
    USES sortie_project BZip2::BZip2)
sortie_resources(sortie_starcraft starcraft)
sortie_layer(sortie_own_game FOLDERS games/own_game SHARES sortie_model
    USES sortie_project EXPAT::EXPAT Zstd)
add_library(sortie_games INTERFACE)
target_link_libraries(sortie_games INTERFACE sortie_openra sortie_starcraft sortie_own_game)

add_executable(pack-ruleset rules/pack/main.cpp)
target_link_libraries(pack-ruleset PRIVATE sortie_yaml)
file(GLOB rulesets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/rulesets/*.yaml")
foreach(ruleset IN LISTS rulesets)
    cmake_path(GET ruleset STEM name)
    set(packed "${CMAKE_CURRENT_BINARY_DIR}/${name}.tree")
    add_custom_command(OUTPUT "${packed}" DEPENDS "${ruleset}" pack-ruleset
        COMMAND pack-ruleset "${ruleset}" "${packed}")
    list(APPEND packed_rulesets "${packed}")
endforeach()
qt_add_resources(sortie_rules rulesets
    PREFIX /rulesets BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${packed_rulesets})

set(catalogue "${PROJECT_SOURCE_DIR}/translations/sortie_zh_CN.ts")
set(compiled "${CMAKE_CURRENT_BINARY_DIR}/sortie_zh_CN.qm")
add_custom_command(OUTPUT "${compiled}" DEPENDS "${catalogue}"
    COMMAND Qt6::lrelease -silent "${catalogue}" -qm "${compiled}")
qt_add_resources(sortie_project translations
    PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${compiled}")
sortie_resources(sortie_own_game open)

add_subdirectory(runtime)
