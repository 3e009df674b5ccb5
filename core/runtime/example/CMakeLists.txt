cmake_minimum_required(VERSION 3.25)
project(SpikeTrap LANGUAGES CXX)

find_package(Sortie REQUIRED)

add_executable(spike-trap main.cpp)
target_link_libraries(spike-trap PRIVATE Sortie::Runtime)
