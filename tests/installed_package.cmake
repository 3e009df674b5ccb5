# Installs the runtime into the build folder, then builds and runs the example against that alone.
set(prefix "${CMAKE_CURRENT_BINARY_DIR}/installed")
set(example "${PROJECT_SOURCE_DIR}/core/runtime/example")
if(SORTIE_SANITIZERS)
    set(example_flags "-fsanitize=${SORTIE_SANITIZERS}")
endif()

add_test(NAME runtime/install
    COMMAND ${CMAKE_COMMAND} --install "${PROJECT_BINARY_DIR}" --component runtime --prefix "${prefix}")
add_test(NAME runtime/example
    COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test "${example}" "${CMAKE_CURRENT_BINARY_DIR}/example"
        --build-generator "${CMAKE_GENERATOR}"
        --build-options "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}"
            "-DCMAKE_CXX_FLAGS=${example_flags}" "-DCMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE}"
            "-DSortie_DIR=${prefix}/${CMAKE_INSTALL_LIBDIR}/cmake/Sortie"
        --test-command ${CMAKE_COMMAND} -E env --modify "PATH=path_list_prepend:${prefix}/bin"
            ${CMAKE_CROSSCOMPILING_EMULATOR} ./spike-trap${CMAKE_EXECUTABLE_SUFFIX}
            "${example}/spike-trap.sortie.yaml")
set_tests_properties(runtime/install PROPERTIES FIXTURES_SETUP installed_runtime)
set_tests_properties(runtime/example PROPERTIES FIXTURES_REQUIRED installed_runtime
    PASS_REGULAR_EXPRESSION "Trumpets play 3 notes.*Won with 70 health")

# Neither Python nor LÖVE can load a library that was built with the sanitizers.
if(UNIX AND NOT SORTIE_SANITIZERS)
    add_test(NAME runtime/games COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/packaging/check-examples"
        $<TARGET_FILE:sortie> "${prefix}/${CMAKE_INSTALL_LIBDIR}/$<TARGET_SONAME_FILE_NAME:sortie_runtime>")
    set_tests_properties(runtime/games PROPERTIES FIXTURES_REQUIRED installed_runtime)
endif()
