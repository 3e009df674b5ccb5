sortie_layer(sortie_model FOLDERS model PRECOMPILE core USES Qt6::Core)
sortie_layer(sortie_rules FOLDERS rules SHARES sortie_model USES sortie_model yaml-cpp)
sortie_layer(sortie_world FOLDERS world SHARES sortie_model USES sortie_rules)
sortie_layer(sortie_triggers FOLDERS triggers SHARES sortie_model USES sortie_world)
sortie_layer(sortie_play FOLDERS play SHARES sortie_model USES sortie_triggers)
sortie_layer(sortie_analysis FOLDERS analysis SHARES sortie_model
    USES sortie_play sortie_formats GraphvizLayout GraphvizGraph)
sortie_layer(sortie_formats FOLDERS formats SHARES sortie_model
    USES sortie_rules StormLib OpenSSL::Crypto ZLIB::ZLIB)
sortie_layer(sortie_project FOLDERS project SHARES sortie_model USES sortie_analysis)

sortie_resources(sortie_rules rulesets)

set(catalogue "${PROJECT_SOURCE_DIR}/translations/sortie_zh_CN.ts")
set(compiled "${CMAKE_CURRENT_BINARY_DIR}/sortie_zh_CN.qm")
add_custom_command(OUTPUT "${compiled}" DEPENDS "${catalogue}"
    COMMAND Qt6::lrelease -silent "${catalogue}" -qm "${compiled}")
qt_add_resources(sortie_project translations
    PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${compiled}")
sortie_resources(sortie_formats open)

add_subdirectory(runtime)
