add_library(ninefold_ui STATIC
    board/board_frame.cpp
    board/board_model.cpp
    board/board_overlay.cpp
    board/board_view.cpp
    board/cell_delegate.cpp
    board/conflict_marks.cpp
    board/digit_pad.cpp
    collection/arrangement.cpp
    collection/collection.cpp
    collection/collection_dock.cpp
    collection/collection_model.cpp
    collection/collection_table.cpp
    collection/shelf.cpp
    common/actions.cpp
    common/banner.cpp
    common/icons.cpp
    common/job_runner.cpp
    common/key_reminder.cpp
    common/page.cpp
    common/style.cpp
    common/theme.cpp
    common/widgets.cpp
    document/document.cpp
    document/edit_commands.cpp
    document/examiner.cpp
    document/export_commands.cpp
    document/file_commands.cpp
    document/file_dialogs.cpp
    document/recent_files.cpp
    document/recovery.cpp
    document/samples.cpp
    document/stopwatch.cpp
    enter/enter_page.cpp
    enter/enter_panel.cpp
    enter/report.cpp
    enter/typist.cpp
    main_window.cpp
    play/advice.cpp
    play/advice_view.cpp
    play/coach.cpp
    play/game_clock.cpp
    play/moves.cpp
    play/path_chart.cpp
    play/path_pane.cpp
    play/path_walk.cpp
    play/play_page.cpp
    play/play_panel.cpp
    play/player.cpp
    play/puzzle_maker.cpp
    play/recipe_dialog.cpp
    play/step_marks.cpp
    print/sheet.cpp
    print/sheet_dialog.cpp
    shell/full_screen.cpp
    shell/help.cpp
    shell/layout_memory.cpp
    shell/modes.cpp
    shell/preferences.cpp
    shell/tool_bar.cpp
    watch/board_legend.cpp
    watch/code_pane.cpp
    watch/key_guard.cpp
    watch/narration.cpp
    watch/navigator.cpp
    watch/playback.cpp
    watch/pseudocode.cpp
    watch/race.cpp
    watch/race_chart.cpp
    watch/race_view.cpp
    watch/run.cpp
    watch/search_scene.cpp
    watch/search_worker.cpp
    watch/stack_model.cpp
    watch/stack_pane.cpp
    watch/transport_actions.cpp
    watch/transport_bar.cpp
    watch/tree_actions.cpp
    watch/tree_drawing.cpp
    watch/tree_rows.cpp
    watch/tree_view.cpp
    watch/tree_viewport.cpp
    watch/watch_board.cpp
    watch/watch_page.cpp
    watch/watch_panel.cpp
    watch/watch_session.cpp
)
set_target_properties(ninefold_ui PROPERTIES AUTOMOC ON)
target_link_libraries(ninefold_ui PUBLIC ninefold_io ninefold_search ninefold_words Qt6::Widgets
    PRIVATE Qt6::PrintSupport)
target_precompile_headers(ninefold_ui PRIVATE <QApplication> <QPainter> <QWidget>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB embedded CONFIGURE_DEPENDS ${resources}/icons/*.png ${resources}/samples/*)
qt_add_resources(ninefold_ui resources PREFIX / BASE ${resources} FILES ${embedded})
