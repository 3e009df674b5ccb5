set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_COMPILE_WARNING_AS_ERROR ${SORTIE_WARNINGS_AS_ERRORS})
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON) # Graphviz keeps its plugins in a folder of their own.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 32)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE}")
endif()

include_directories("${PROJECT_SOURCE_DIR}")
add_compile_definitions(QT_NO_FOREACH SORTIE_VERSION="${PROJECT_VERSION}")
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5) # What replaces a later deprecation is not in Qt 6.4.
    add_compile_definitions(QT_WARN_DEPRECATED_UP_TO=0x060400)
endif()

# Designated initialisers leave fields out on purpose.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
# GCC 12 mistakes an empty std::optional for a read of its value.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

if(MINGW)
    enable_language(RC)
    # A unity batch has more sections than a plain object file can count.
    add_compile_options(-Wa,-mbig-obj)
    # The limits on nesting suit the stack that Linux gives.
    add_link_options(-Wl,--stack,8388608)
endif()

if(SORTIE_SANITIZERS)
    add_compile_options(-fsanitize=${SORTIE_SANITIZERS} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${SORTIE_SANITIZERS})
endif()

# The sources under some folders of the current one.
function(sortie_sources variable)
    set(patterns "")
    foreach(folder IN LISTS ARGN)
        list(APPEND patterns "${folder}/*.cpp" "${folder}/*.h")
    endforeach()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    set(${variable} "${sources}" PARENT_SCOPE)
endfunction()

# One layer: a static library of its FOLDERS, which sees only what it USES. It has headers of
# its own to PRECOMPILE, or SHARES those of another layer.
function(sortie_layer target)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "PRECOMPILE;SHARES" "FOLDERS;USES")
    sortie_sources(sources ${layer_FOLDERS})
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC ${layer_USES})
    if(layer_PRECOMPILE)
        target_precompile_headers(${target} PRIVATE
            "${PROJECT_SOURCE_DIR}/packaging/cmake/precompiled_${layer_PRECOMPILE}.h")
    elseif(layer_SHARES)
        target_precompile_headers(${target} REUSE_FROM ${layer_SHARES})
    endif()
endfunction()

# Takes the sources that match out of a target, for another to compile.
function(sortie_leave_out target pattern)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources EXCLUDE REGEX "${pattern}")
    set_target_properties(${target} PROPERTIES SOURCES "${sources}")
endfunction()

# Compiles the files of resources/FOLDER into a target, as :/FOLDER/...
function(sortie_resources target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/${folder}/*")
    if(files)
        qt_add_resources(${target} ${folder} PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
            FILES ${files})
    endif()
endfunction()
