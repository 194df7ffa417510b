# A layer is a folder and a target. Linking alone would let a wrong dependency through, since all
# headers are on one path and the programs link every layer; so each layer's includes are checked.

if(CMAKE_SCRIPT_MODE_FILE)
    file(GLOB_RECURSE files ${FOLDER}/*.cpp ${FOLDER}/*.h)
    foreach(file IN LISTS files)
        file(STRINGS ${file} includes REGEX "^#include \"")
        list(FILTER includes EXCLUDE REGEX "\"(${ALLOWED})/")
        if(includes)
            message(FATAL_ERROR "${file} reaches outside the layers below it: ${includes}")
        endif()
    endforeach()
    return()
endif()

# Makes ninefold_FOLDER of every source in FOLDER. The other arguments are what it may use.
function(ninefold_add_layer folder)
    string(REPLACE / _ target ninefold_${folder})
    set(path ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME parent)
    # The window has a board of its own.
    if(TARGET ${target})
        set(target ninefold_${parent}_${folder})
    endif()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${path}/*.cpp ${path}/*.h)
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC ${ARGN})

    set(allowed ${parent}/${folder})
    foreach(used IN LISTS ARGN)
        get_property(below GLOBAL PROPERTY ${used}_folders)
        list(APPEND allowed ${below})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_property(GLOBAL PROPERTY ${target}_folders ${allowed})
    list(JOIN allowed "|" pattern)
    add_custom_command(TARGET ${target} PRE_LINK VERBATIM
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${path} "-DALLOWED=(${pattern})"
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})

    if(parent STREQUAL "ui")
        ninefold_run_moc(${target})
    endif()
endfunction()

# AUTOMOC has moc parse all of Qt's headers for each of ours, and then compiles its output apart. A
# joined build spares both, but must be configured again when a header first gets a Q_OBJECT. For
# clang-tidy the output stays apart, or each signal would be faulted for moc's names of parameters.
function(ninefold_run_moc target)
    if(NOT CMAKE_UNITY_BUILD OR NINEFOLD_LINT)
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
        return()
    endif()
    get_target_property(sources ${target} SOURCES)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}_moc)
    set(includes)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source STEM name)
        file(STRINGS ${source} hasObject REGEX "^ *Q_OBJECT$")
        if(hasObject)
            qt_generate_moc(${source} ${folder}/${name}.moc)
            target_sources(${target} PRIVATE ${folder}/${name}.moc)
            # A .cpp file includes its own.
            if(source MATCHES "\\.h$")
                string(APPEND includes "#include \"${name}.moc\"\n")
            endif()
        endif()
    endforeach()
    file(CONFIGURE OUTPUT ${folder}/all.cpp CONTENT "${includes}")
    target_sources(${target} PRIVATE ${folder}/all.cpp)
    target_include_directories(${target} SYSTEM PRIVATE ${folder})
endfunction()

# Parses HEADERS once, for all the TARGETS, which must link LIBRARY. They are all optimised lightly,
# since g++ can crash on headers that were precompiled at another level.
function(ninefold_share_headers name)
    cmake_parse_arguments(PARSE_ARGV 1 "" "" LIBRARY "HEADERS;TARGETS")
    if(NOT TARGET ${name})
        file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
        add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
        ninefold_optimise_lightly(${name})
        target_link_libraries(${name} PRIVATE ${_LIBRARY})
        target_precompile_headers(${name} PRIVATE ${_HEADERS})
    endif()
    foreach(target IN LISTS _TARGETS)
        ninefold_optimise_lightly(ninefold_${target})
        target_precompile_headers(ninefold_${target} REUSE_FROM ${name})
    endforeach()
endfunction()

# For a library that has no CMake files. The target gets NINEFOLD_HAS_<feature>, or else the user
# gets the warning.
function(ninefold_use_if_found target feature header library warning)
    find_path(${feature}_HEADERS ${header})
    find_library(${feature}_LIBRARY ${library})
    if(${feature}_HEADERS AND ${feature}_LIBRARY)
        target_include_directories(${target} SYSTEM PRIVATE ${${feature}_HEADERS})
        target_link_libraries(${target} PRIVATE ${${feature}_LIBRARY})
        target_compile_definitions(${target} PRIVATE NINEFOLD_HAS_${feature})
    else()
        message(WARNING "${warning}")
    endif()
endfunction()

# For code whose time is spent in Qt, and not in its own loops.
function(ninefold_optimise_lightly)
    foreach(target IN LISTS ARGN)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    endforeach()
endfunction()
