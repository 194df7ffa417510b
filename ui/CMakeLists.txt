ninefold_add_layer(tasks ninefold_board Qt6::Core)
ninefold_add_layer(document ninefold_tasks ninefold_game ninefold_io ninefold_words)
ninefold_add_layer(puzzle_set ninefold_document)
ninefold_add_layer(storage ninefold_puzzle_set)
ninefold_add_layer(session ninefold_storage ninefold_program_run)

ninefold_add_layer(theme ninefold_tasks Qt6::Widgets)
ninefold_add_layer(widgets ninefold_theme ninefold_io)
ninefold_add_layer(board ninefold_widgets ninefold_words)

ninefold_add_layer(commands ninefold_session ninefold_ui_board)
ninefold_add_layer(share ninefold_session ninefold_ui_board Qt6::PrintSupport)
ninefold_add_layer(replay ninefold_share ninefold_program_report)

ninefold_add_layer(enter ninefold_commands)
ninefold_add_layer(play ninefold_replay)
ninefold_add_layer(watch ninefold_replay)
ninefold_add_layer(code ninefold_replay)
ninefold_add_layer(collection ninefold_share)
ninefold_add_layer(shell
    ninefold_enter ninefold_play ninefold_watch ninefold_code ninefold_collection)

find_package(Cups)
if(CUPS_FOUND)
    target_link_libraries(ninefold_share PRIVATE Cups::Cups)
    target_compile_definitions(ninefold_share PRIVATE NINEFOLD_HAS_CUPS)
elseif(UNIX)
    message(WARNING "Without CUPS's headers, a cancelled print job still sends its first pages.")
endif()

ninefold_use_if_found(ninefold_share QR_CODES qrcodegen/qrcodegen.hpp qrcodegencpp
    "Without qrcodegencpp, Share makes links but no QR codes. On Debian: libqrcodegencpp-dev")

add_library(ninefold_ui STATIC main_window.cpp main_window.h window_host.cpp window_host.h)
ninefold_run_moc(ninefold_ui)
target_link_libraries(ninefold_ui PUBLIC ninefold_shell)

ninefold_share_headers(ninefold_core_headers TARGETS tasks document puzzle_set storage session)
ninefold_share_headers(ninefold_widget_headers LIBRARY Qt6::Widgets
    HEADERS <QApplication> <QBoxLayout> <QDir> <QEvent> <QPainter> <QTimer> <QWidget> <ranges> <stop_token>
    TARGETS theme widgets ui_board commands share replay enter play watch code collection shell ui)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.png)
file(GLOB samples CONFIGURE_DEPENDS ${resources}/samples/*)
qt_add_resources(ninefold_theme icons PREFIX / BASE ${resources} FILES ${icons})
qt_add_resources(ninefold_commands samples PREFIX / BASE ${resources} FILES ${samples})
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
# The other pages are for those who build Ninefold or work on it.
list(FILTER manual EXCLUDE REGEX
    "/(architecture|CHANGELOG|CONTRIBUTING|installing|performance|picture-reader|storage)\\.md$")
qt_add_resources(ninefold_shell manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
include(${resources}/translations/catalogues.cmake)
