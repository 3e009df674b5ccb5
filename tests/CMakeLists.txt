find_package(Qt6 REQUIRED COMPONENTS Test)

# MSYS2 has neither StormLib, which judges our archives, nor RapidCheck.
if(WIN32)
    set(unbuilt_suites starcraft_archive)
    find_package(rapidcheck QUIET)
else()
    find_package(rapidcheck REQUIRED)
    sortie_find_library(StormLib StormLib.h storm)
endif()
if(NOT rapidcheck_FOUND)
    list(APPEND unbuilt_suites play_properties lowering_property)
endif()
foreach(suite IN LISTS unbuilt_suites)
    add_test(NAME core/${suite}_test COMMAND core-tests ${suite}_test)
    set_tests_properties(core/${suite}_test PROPERTIES DISABLED ON)
endforeach()

set(SORTIE_TEST_FILTER "." CACHE STRING "Build only the suites whose path matches this")

sortie_sources(derive_joins_sources derive_joins)
add_executable(derive-joins ${derive_joins_sources})
target_link_libraries(derive-joins PRIVATE sortie_red_alert)

sortie_sources(fidelity_sources fidelity)
add_executable(fidelity ${fidelity_sources})
target_link_libraries(fidelity PRIVATE sortie_red_alert sortie_starcraft)

# The tests' time goes into the product, so optimising their own code only slows the build.
add_compile_options(-O0)
# In a unity build GCC takes each suite for a header, which should not use local types.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

sortie_layer(sortie_test_support FOLDERS support USES sortie_games Qt6::Test)
target_compile_definitions(sortie_test_support PRIVATE
    SORTIE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SORTIE_BINARY_DIR="${PROJECT_BINARY_DIR}")

# One program for all the suites under a folder. Each NAME_test.cpp is a suite and a CTest test.
# `precompiled` names a set of headers, or another program whose set it shares.
function(sortie_test_program target folder precompiled)
    sortie_sources(sources ${folder})
    set(suites ${sources})
    list(FILTER suites INCLUDE REGEX "_test\\.cpp$")
    list(FILTER suites INCLUDE REGEX "${SORTIE_TEST_FILTER}")
    foreach(suite IN LISTS unbuilt_suites)
        list(FILTER suites EXCLUDE REGEX "/${suite}_test")
    endforeach()
    list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
    add_executable(${target} ${sources} ${suites})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE sortie_test_support ${ARGN})
    if(TARGET ${precompiled})
        target_precompile_headers(${target} REUSE_FROM ${precompiled})
    else()
        target_precompile_headers(${target} PRIVATE
            "${PROJECT_SOURCE_DIR}/packaging/cmake/precompiled_${precompiled}.h" <QTest>)
    endif()
    foreach(suite IN LISTS suites)
        get_filename_component(name "${suite}" NAME_WE)
        add_test(NAME ${folder}/${name} COMMAND ${target} ${name})
        # For CTest a skip outranks a failure, so only a suite without failures may match.
        set_tests_properties(${folder}/${name} PROPERTIES
            SKIP_REGULAR_EXPRESSION " 0 failed, [1-9][0-9]* skipped"
            FAIL_REGULAR_EXPRESSION "FAIL!" TIMEOUT 900)
        if(WIN32) # Without a display Qt finds no fonts, and without a console it prints nothing.
            set_tests_properties(${folder}/${name} PROPERTIES
                ENVIRONMENT "QT_QPA_FONTDIR=C:/Windows/Fonts;QT_FORCE_STDERR_LOGGING=1")
        endif()
    endforeach()
endfunction()

add_library(sortie_fuzz_targets STATIC fuzz/seeds.cpp fuzz/targets.cpp)
target_link_libraries(sortie_fuzz_targets PUBLIC sortie_games Sortie::Runtime)
target_compile_definitions(sortie_fuzz_targets PRIVATE SORTIE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_library(sortie_fuzz_main OBJECT fuzz/main.cpp)
target_link_libraries(sortie_fuzz_main PUBLIC sortie_fuzz_targets)
if(SORTIE_SANITIZERS MATCHES fuzzer)
    add_executable(sortie-fuzz)
    target_link_libraries(sortie-fuzz PRIVATE sortie_fuzz_main)
    target_link_options(sortie-fuzz PRIVATE -fsanitize=fuzzer)
endif()

sortie_test_program(core-tests core core sortie_fuzz_targets sortie_graph_layout Sortie::Runtime
    $<TARGET_NAME_IF_EXISTS:StormLib> $<TARGET_NAME_IF_EXISTS:rapidcheck>)
if(MINGW) # Unoptimised, these have more names than an object file of binutils 2.40 can hold.
    target_compile_options(core-tests PRIVATE -O1)
endif()
sortie_test_program(editor-tests editor widgets sortie_app)

# A program of its own, since a game that is added stays, and the other suites count the games.
sortie_test_program(fourth-game-tests fourth_game editor-tests sortie_app sortie_cli)
target_sources(fourth-game-tests PRIVATE editor/main.cpp editor/support/editor_fixture.cpp)
set(beacons "${CMAKE_CURRENT_BINARY_DIR}/beacons.tree")
add_custom_command(OUTPUT "${beacons}" DEPENDS fourth_game/beacons.yaml pack-ruleset
    COMMAND pack-ruleset "${CMAKE_CURRENT_SOURCE_DIR}/fourth_game/beacons.yaml" "${beacons}")
qt_add_resources(fourth-game-tests beacons PREFIX /rulesets BASE "${CMAKE_CURRENT_BINARY_DIR}"
    FILES "${beacons}")

add_dependencies(core-tests fidelity)

if(UNIX AND NOT SORTIE_SANITIZERS)
    add_test(NAME limits COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/limits/run" $<TARGET_FILE:sortie>)
endif()
if(UNIX)
    add_test(NAME packaging/deb
        COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/packaging/check-deb" "${PROJECT_BINARY_DIR}")
endif()
include(installed_package.cmake)
