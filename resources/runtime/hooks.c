/* Writes the record of a C or C++ program; core/program/record/record_reader.h has the format and
   the rule for finding the board. It is compiled in the program's own language. Only stdio is used,
   since a solver may well have a `read` or `write` of its own. */
#include "hooks.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int ninefold_is_looking = 1;

static FILE* record;
static char clues[81];
static char shown[81];
static long eventsLeft;
static int eventCount;
static int lastSite;
static int onlySite;
static int boardSite = -1;
static unsigned long ticks;

/* Its rows start at the first cell. */
static struct NinefoldView board;
static char before[81];
static int hasBoard;
static int isCopy;

static void flushAt(void) {
    fprintf(record, "a %d\n", lastSite);
    fflush(record);
}

static void finish(void) {
    fputs("x\n", record);
    fflush(record);
}

static void crash(int number) {
    flushAt();
    finish();
    signal(number, SIG_DFL);
    raise(number);
}

static void catchCrashes(void) {
    static const int numbers[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL};
#ifndef _WIN32
    /* Endless recursion leaves no room on the usual stack. */
    static char room[1 << 16];
    stack_t stack;
    struct sigaction action;
    memset(&stack, 0, sizeof stack);
    memset(&action, 0, sizeof action);
    stack.ss_sp = room;
    stack.ss_size = sizeof room;
    sigaltstack(&stack, NULL);
    action.sa_handler = crash;
    action.sa_flags = SA_ONSTACK;
#endif
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; ++i) {
#ifdef _WIN32
        signal(numbers[i], crash);
#else
        sigaction(numbers[i], &action, NULL);
#endif
    }
}

__attribute__((constructor(101))) static void start(void) {
    record = fopen(getenv("NINEFOLD_RECORD"), "ab");
    eventsLeft = atol(getenv("NINEFOLD_EVENTS"));
    onlySite = atoi(getenv("NINEFOLD_SITE"));
    for (int cell = 0; cell < 81; ++cell) {
        clues[cell] = shown[cell] = (char)(getenv("NINEFOLD_CLUES")[cell] - '0');
    }
    atexit(finish);
    catchCrashes();
}

static int event(int site, char kind, int run, long value) {
    lastSite = site;
    /* A program that hangs is killed, with no chance to say where it was. */
    if (++ticks % (1 << 20) == 0) {
        flushAt();
    }
    if (eventsLeft <= 0) {
        return 0;
    }
    --eventsLeft;
    fprintf(record, "%c %d %d %ld\n", kind, site, run, value);
    return ++eventCount;
}

static char digitAt(const struct NinefoldView* view, int row, int column) {
    const void* cell = view->rows[row] + (long)column * view->cellSize;
    long long value = *(const signed char*)cell;
    if (view->cellSize == 2) {
        value = *(const short*)cell;
    } else if (view->cellSize == 4) {
        value = *(const int*)cell;
    } else if (view->cellSize == 8) {
        value = *(const long long*)cell;
    }
    value -= value > '0' ? '0' : 0;
    return (char)(value > 0 && value <= 9 ? value : 0);
}

/* Whether it holds the clues, and no digit that the board shown lacks. It stops at the first
   difference, because the rest of a small table is not there to be read. */
static int mayBeBoard(const struct NinefoldView* view, int site, char* cells) {
    const int isTrusted = site == boardSite && !ninefold_is_looking;
    for (int cell = 0; cell < 81; ++cell) {
        if (!view->rows[cell / 9]) {
            return 0;
        }
        cells[cell] = digitAt(view, cell / 9, cell % 9);
        if (cells[cell] != clues[cell] &&
            (clues[cell] || (cells[cell] != shown[cell] && !isTrusted))) {
            return 0;
        }
    }
    return 1;
}

void ninefold_view(int site, const struct NinefoldView* view) {
    const int size = view->cellSize;
    if ((size != 1 && size != 2 && size != 4 && size != 8) || (onlySite >= 0 && site != onlySite) ||
        (!ninefold_is_looking && !memchr(shown, 0, 81))) {
        return;
    }
    /* From [0][0], from [1][1], or from the second of 82 cells. */
    for (int layout = 0; layout < (view->columns > 9 ? 3 : 1); ++layout) {
        struct NinefoldView from = *view;
        char cells[81];
        for (int row = 0; row < 9; ++row) {
            const char* first = view->rows[row + (layout == 1)];
            from.rows[row] = first ? first + (layout > 0 ? size : 0) : NULL;
        }
        if (hasBoard && !ninefold_is_looking && from.rows[0] == board.rows[0]) {
            return;
        }
        if (mayBeBoard(&from, site, cells)) {
            fputs(hasBoard ? "" : "f\n", record);
            isCopy = !ninefold_is_looking;
            hasBoard = 1;
            board = from;
            memcpy(before, cells, 81);
            return;
        }
    }
}

void ninefold_view_cells(int site, const void* cells, long count, int cellSize) {
    struct NinefoldView view = {{NULL}, count > 81 ? 10 : 9, cellSize};
    for (int row = 0; cells && count >= 81 && row < 9; ++row) {
        view.rows[row] = (const char*)cells + (long)row * 9 * cellSize;
    }
    ninefold_view(site, &view);
}

void ninefold_wrote(int site) {
    char cells[81];
    int changes = 0;
    int lostClues = 0;
    if (!hasBoard) {
        return;
    }
    for (int row = 0; row < 9; ++row) {
        for (int column = 0; column < 9; ++column) {
            cells[row * 9 + column] = digitAt(&board, row, column);
        }
    }
    if (memcmp(cells, before, 81) == 0) {
        return;
    }
    for (int cell = 0; cell < 81; ++cell) {
        changes += cells[cell] != before[cell];
        lostClues += clues[cell] && cells[cell] != clues[cell];
    }
    /* The memory has been freed or put to another use. */
    if (changes > 1 && (lostClues > 0 || ninefold_is_looking)) {
        return;
    }
    fputs(isCopy ? "c\nw" : "w", record);
    fprintf(record, " %d", site);
    for (int cell = 0; cell < 81; ++cell) {
        if (cells[cell] != shown[cell]) {
            fprintf(record, " %d", cell * 10 + cells[cell]);
        }
    }
    fputc('\n', record);
    memcpy(shown, cells, 81);
    memcpy(before, cells, 81);
    boardSite = ninefold_is_looking ? site : boardSite;
    ninefold_is_looking = isCopy = 0;
}

void ninefold_at(int site) {
    event(site, 'e', 0, 0);
}

int ninefold_condition(int site, int value) {
    event(site, 'e', 0, value);
    return value;
}

int ninefold_begin(int site) {
    return event(site, 'b', 0, 0);
}

void ninefold_round(int site, int run, long value) {
    event(site, 'n', run, value);
}

void ninefold_end(int site, int run) {
    event(site, 'l', run, 0);
}
