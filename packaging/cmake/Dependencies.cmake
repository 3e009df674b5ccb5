find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Gui LinguistTools Svg Widgets)
find_package(yaml-cpp REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp) # Its name since 0.8.
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(ZLIB REQUIRED)
find_package(BZip2 REQUIRED)
find_package(EXPAT REQUIRED)

# For libraries that ship no CMake package.
function(sortie_find_library target header library)
    find_path(${target}_INCLUDE_DIR ${header} REQUIRED)
    find_library(${target}_LIBRARY ${library} PATH_SUFFIXES ${ARGN} REQUIRED)
    add_library(${target} UNKNOWN IMPORTED)
    set_target_properties(${target} PROPERTIES
        IMPORTED_LOCATION "${${target}_LIBRARY}"
        INTERFACE_INCLUDE_DIRECTORIES "${${target}_INCLUDE_DIR}")
endfunction()

sortie_find_library(Zstd zstd.h zstd)
sortie_find_library(LibZip zip.h zip)
sortie_find_library(GraphvizLayout graphviz/gvc.h gvc)
sortie_find_library(GraphvizDot graphviz/gvc.h gvplugin_dot_layout graphviz)
sortie_find_library(GraphvizGraph graphviz/cgraph.h cgraph)
