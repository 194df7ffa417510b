ninefold_add_layer(board)
target_include_directories(ninefold_board PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(ninefold_board PUBLIC cxx_std_20)

ninefold_add_layer(solver ninefold_board Threads::Threads)
# Left to itself, the compiler packs a lane's 81 plain moves into vectors, which is slower.
set_source_files_properties(solver/kernel/kernel.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -fno-tree-vectorize)

# The same kernel again for AVX2. Only this file has the flags; the solver picks one at run time.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
    add_library(ninefold_avx2_kernel OBJECT solver/kernel/kernel.cpp)
    target_include_directories(ninefold_avx2_kernel PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(ninefold_avx2_kernel PRIVATE NINEFOLD_KERNEL_AVX2)
    # g++ runs out of registers less often if it keeps the source's order of operations.
    target_compile_options(ninefold_avx2_kernel PRIVATE -mavx2
        "$<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-fno-tree-ter;-fno-tree-reassoc>")
    target_sources(ninefold_solver PRIVATE $<TARGET_OBJECTS:ninefold_avx2_kernel>)
    target_compile_definitions(ninefold_solver PRIVATE NINEFOLD_HAS_AVX2_KERNEL)
endif()

include(public.cmake)
if(NOT NINEFOLD_PROGRAMS)
    return()
endif()

ninefold_add_layer(search ninefold_board)
ninefold_add_layer(logic ninefold_solver)
ninefold_add_layer(game ninefold_logic)
ninefold_add_layer(words ninefold_logic Qt6::Core)
ninefold_add_layer(io ninefold_solver Qt6::Core)
ninefold_use_if_found(ninefold_io ZIP minizip/unzip.h minizip
    "Without minizip, Ninefold will read no workbooks. On Debian: libminizip-dev")
find_package(LibXml2 QUIET)
if(LibXml2_FOUND)
    target_link_libraries(ninefold_io PRIVATE LibXml2::LibXml2)
    target_compile_definitions(ninefold_io PRIVATE NINEFOLD_HAS_HTML)
else()
    message(WARNING "Without libxml2, Ninefold will read no web pages. On Debian: libxml2-dev")
endif()
if(WIN32)
    set(plugin_folder bin)
    target_compile_definitions(ninefold_io PRIVATE NINEFOLD_PLUGIN_FOLDER=".")
else()
    set(plugin_folder lib/ninefold)
    target_compile_definitions(ninefold_io PRIVATE NINEFOLD_PLUGIN_FOLDER="../${plugin_folder}")
endif()
add_subdirectory(picture)
ninefold_add_layer(program/source ninefold_board Qt6::Core)
ninefold_add_layer(program/run ninefold_program_source ninefold_words)
ninefold_add_layer(program/listings ninefold_program_run ninefold_search)
ninefold_add_layer(program/judge ninefold_program_run)
ninefold_add_layer(program/record ninefold_program_judge ninefold_program_listings)
ninefold_add_layer(program/report ninefold_program_record)
ninefold_share_headers(ninefold_core_headers LIBRARY Qt6::Core
    HEADERS <QCoreApplication> <QDir> <QRegularExpression> <QTimer> <ranges> <stop_token>
    TARGETS words io program_source program_run program_listings program_judge program_record
        program_report)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB listings CONFIGURE_DEPENDS ${resources}/code/*.*)
qt_add_resources(ninefold_program_listings code PREFIX / BASE ${resources} FILES ${listings})
file(GLOB runtime CONFIGURE_DEPENDS ${resources}/runtime/*.*)
qt_add_resources(ninefold_program_run runtime PREFIX / BASE ${resources} FILES ${runtime})
