find_package(benchmark REQUIRED)

sortie_sources(benchmark_sources .)
add_executable(sortie-benchmarks ${benchmark_sources})
target_link_libraries(sortie-benchmarks PRIVATE sortie_app benchmark::benchmark)
