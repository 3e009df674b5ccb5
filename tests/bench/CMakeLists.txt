find_package(benchmark REQUIRED)

sortie_sources(benchmark_sources .)
add_executable(sortie-benchmarks ${benchmark_sources})
target_link_libraries(sortie-benchmarks PRIVATE sortie_editor benchmark::benchmark)
target_precompile_headers(sortie-benchmarks PRIVATE
    "${PROJECT_SOURCE_DIR}/cmake/precompiled_widgets.h")
