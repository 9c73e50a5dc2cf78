find_package(benchmark REQUIRED)

add_executable(creak_bench benchmarks.cpp drawing.cpp)
target_link_libraries(creak_bench PRIVATE creak_trial benchmark::benchmark_main PkgConfig::epoxy)
target_precompile_headers(creak_bench REUSE_FROM creak_headers)
