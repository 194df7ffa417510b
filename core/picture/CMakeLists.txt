# Debian's CMake files for OpenCV come only with all of it, so the two libraries are found by hand.
find_path(OPENCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv4)
find_library(OPENCV_CORE opencv_core)
find_library(OPENCV_IMGPROC opencv_imgproc)
find_package(Qt6Pdf QUIET HINTS ${Qt6_DIR}/..)
if(NOT (OPENCV_INCLUDE_DIR AND OPENCV_CORE AND OPENCV_IMGPROC))
    message(WARNING "Without OpenCV's core and imgproc, Ninefold will read no pictures. "
        "On Debian: libopencv-imgproc-dev qt6-pdf-dev qt6-image-formats-plugins")
    return()
elseif(NOT Qt6Pdf_FOUND)
    message(WARNING "Without Qt PDF, Ninefold will read no PDF. On Debian: qt6-pdf-dev")
endif()

# What reading and training share.
add_library(ninefold_digits STATIC cell_image.cpp lattice.cpp line_fitter.cpp network.cpp proposals.cpp)
target_include_directories(ninefold_digits SYSTEM PUBLIC ${OPENCV_INCLUDE_DIR})
target_link_libraries(ninefold_digits PUBLIC ninefold_board Qt6::Gui ${OPENCV_IMGPROC} ${OPENCV_CORE}
    $<$<PLATFORM_ID:Windows>:-l:libz.a>)
# Unoptimised or instrumented, a picture takes many seconds.
set_source_files_properties(network.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O3;-fno-sanitize=all")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(cell_image|lattice|line_fitter|network|proposals)\\.cpp$")
add_library(ninefold-picture MODULE ${sources})
set_target_properties(ninefold-picture PROPERTIES
    INSTALL_RPATH_USE_LINK_PATH ON LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${plugin_folder})
target_link_libraries(ninefold-picture PRIVATE ninefold_digits ninefold_solver $<TARGET_NAME_IF_EXISTS:Qt6::Pdf>)
qt_add_resources(ninefold-picture model PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/digits.model)
install(TARGETS ninefold-picture LIBRARY DESTINATION ${plugin_folder})
install(FILES ${PROJECT_SOURCE_DIR}/resources/digits.model.notice DESTINATION ${plugin_folder})

file(GLOB training CONFIGURE_DEPENDS training/*.cpp)
add_executable(ninefold-train EXCLUDE_FROM_ALL ${training})
target_link_libraries(ninefold-train PRIVATE ninefold_digits)
