# A program that is no part of the build: scripts/check-install makes it against the library.
cmake_minimum_required(VERSION 3.25)
project(Outside LANGUAGES CXX)

if(NINEFOLD_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(Ninefold GIT_REPOSITORY ${NINEFOLD_GIT_URL} GIT_TAG ${NINEFOLD_GIT_TAG})
    FetchContent_MakeAvailable(Ninefold)
else()
    find_package(Ninefold 0.1 REQUIRED)
endif()

add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE Ninefold::core)
