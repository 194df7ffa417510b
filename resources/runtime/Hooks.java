package ninefold;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.util.List;

/**
 * What instrumented Java calls. It writes the record; core/program/record/record_reader.h has the
 * format and the rule for finding the board.
 */
public final class Hooks {
    private static final FileOutputStream file;
    private static final StringBuilder pending = new StringBuilder();
    private static final int[] clues = new int[81];
    private static final int[] shown = new int[81];
    private static final int[] before = new int[81];
    private static final int onlySite = Integer.parseInt(System.getenv("NINEFOLD_SITE"));
    private static int eventsLeft = Integer.parseInt(System.getenv("NINEFOLD_EVENTS"));
    private static int eventCount;
    private static int lastSite;
    private static int ticks;

    private static Object board;
    /** Bit 0: it starts at index 1. Bit 1: it is 81 cells, and not rows. */
    private static int layout;
    private static int boardSite = -1;
    private static boolean isLooking = true;
    private static boolean isCopy;

    static {
        for (int cell = 0; cell < 81; cell++) {
            clues[cell] = shown[cell] = System.getenv("NINEFOLD_CLUES").charAt(cell) - '0';
        }
        try {
            file = new FileOutputStream(System.getenv("NINEFOLD_RECORD"), true);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                // A stack overflow may have left half a line.
                pending.setLength(pending.lastIndexOf("\n") + 1);
                pending.append("a ").append(lastSite).append("\nx\n");
                flush();
            }
        });
    }

    private Hooks() {}

    private static void flush() {
        try {
            file.write(pending.toString().getBytes());
            pending.setLength(0);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static void endLine() {
        if (pending.append('\n').length() > 1 << 14) {
            flush();
        }
    }

    private static int event(int site, char kind, int run, long value) {
        lastSite = site;
        // A program that hangs is killed, with no chance to say where it was.
        if ((++ticks & 0xfffff) == 0) {
            pending.append("a ").append(site).append('\n');
            flush();
        }
        if (eventsLeft <= 0) {
            return 0;
        }
        eventsLeft--;
        pending.append(kind).append(' ').append(site).append(' ').append(run).append(' ');
        pending.append(value);
        endLine();
        return ++eventCount;
    }

    private static int lengthOf(Object array) {
        if (array instanceof List) {
            return ((List<?>) array).size();
        }
        if (array instanceof CharSequence) {
            return ((CharSequence) array).length();
        }
        return array != null && array.getClass().isArray() ? Array.getLength(array) : 0;
    }

    private static Object elementOf(Object array, int index) {
        if (array instanceof Object[]) {
            return ((Object[]) array)[index];
        }
        if (array instanceof CharSequence) {
            return ((CharSequence) array).charAt(index);
        }
        return array instanceof List ? ((List<?>) array).get(index) : Array.get(array, index);
    }

    private static int numberOf(Object value) {
        if (value instanceof Number) {
            return ((Number) value).intValue();
        }
        if (value instanceof String && ((String) value).length() == 1) {
            return ((String) value).charAt(0);
        }
        return value instanceof Character ? (Character) value : -1;
    }

    private static int digitAt(Object row, int index) {
        int value = row instanceof int[] ? ((int[]) row)[index]
                : row instanceof char[] ? ((char[]) row)[index] : numberOf(elementOf(row, index));
        value -= value > '0' ? '0' : 0;
        return value > 0 && value <= 9 ? value : 0;
    }

    /** Null if it is too short. */
    private static Object rowOf(Object array, int way, int row) {
        int first = way & 1;
        if (way >= 2) {
            return lengthOf(array) >= 81 + first ? array : null;
        }
        Object cells = lengthOf(array) >= 9 + first ? elementOf(array, first + row) : null;
        return lengthOf(cells) >= 9 + first ? cells : null;
    }

    private static int startOf(int way, int row) {
        return (way & 1) + (way >= 2 ? row * 9 : 0);
    }

    private static boolean mayBeBoard(Object array, int way, int site) {
        boolean isTrusted = site == boardSite && !isLooking;
        for (int cell = 0; cell < 81; cell++) {
            Object row = rowOf(array, way, cell / 9);
            int digit = row == null ? -1 : digitAt(row, startOf(way, cell / 9) + cell % 9);
            if (digit < 0 || digit != clues[cell]
                    && (clues[cell] != 0 || digit != shown[cell] && !isTrusted)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isFull() {
        for (int digit : shown) {
            if (digit == 0) {
                return false;
            }
        }
        return true;
    }

    /** Brings `before` up to date, and says whether it was not. */
    private static boolean readBoard() {
        boolean changed = false;
        for (int r = 0; r < 9; r++) {
            Object row = rowOf(board, layout, r);
            for (int c = 0; row != null && c < 9; c++) {
                int digit = digitAt(row, startOf(layout, r) + c);
                changed |= digit != before[r * 9 + c];
                before[r * 9 + c] = digit;
            }
        }
        return changed;
    }

    public static void offer(int site, Object array) {
        if (array == board && !isLooking || onlySite >= 0 && site != onlySite
                || array instanceof boolean[][] || array instanceof boolean[]) {
            return;
        }
        for (int way = 0; way < 4; way++) {
            if (mayBeBoard(array, way, site) && (isLooking || !isFull())) {
                pending.append(board == null ? "f\n" : "");
                board = array;
                layout = way;
                isCopy = !isLooking;
                readBoard();
                return;
            }
        }
    }

    public static void look(int site, Object array) {
        if (isLooking) {
            offer(site, array);
        }
    }

    public static void wrote(int site) {
        if (board == null || !readBoard()) {
            return;
        }
        pending.append(isCopy ? "c\nw " : "w ").append(site);
        for (int cell = 0; cell < 81; cell++) {
            if (before[cell] != shown[cell]) {
                shown[cell] = before[cell];
                pending.append(' ').append(cell * 10 + shown[cell]);
            }
        }
        endLine();
        boardSite = isLooking ? site : boardSite;
        isLooking = isCopy = false;
    }

    public static void at(int site) {
        event(site, 'e', 0, 0);
    }

    public static boolean test(int site, boolean value) {
        event(site, 'e', 0, value ? 1 : 0);
        return value;
    }

    public static int begin(int site) {
        return event(site, 'b', 0, 0);
    }

    public static void next(int site, int run, long value) {
        event(site, 'n', run, value);
    }

    public static void next(int site, int run, Object value) {
        event(site, 'n', run, numberOf(value));
    }

    public static void end(int site, int run) {
        event(site, 'l', run, 0);
    }
}
