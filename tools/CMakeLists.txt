sortie_sources(derive_joins_sources derive_joins)
add_executable(derive-joins ${derive_joins_sources})
target_link_libraries(derive-joins PRIVATE sortie_project)

sortie_sources(fidelity_sources fidelity)
add_executable(fidelity ${fidelity_sources})
target_link_libraries(fidelity PRIVATE sortie_project)
add_dependencies(core-tests fidelity)
