sortie_sources(derive_joins_sources derive_joins)
add_executable(derive-joins ${derive_joins_sources})
target_link_libraries(derive-joins PRIVATE sortie_project)
