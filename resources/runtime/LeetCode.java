package ninefold;

import java.io.PrintWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Scanner;

/** Calls solveSudoku of the class named, as LeetCode does, for each line of standard input. */
public final class LeetCode {
    private LeetCode() {}

    /** Some editors put Solution inside another class. */
    private static Object make(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = isInner
                ? type.getDeclaredConstructor(type.getEnclosingClass())
                : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(make(type.getEnclosingClass()))
                : constructor.newInstance();
    }

    private static Method solverAmong(String[] classes) throws ReflectiveOperationException {
        for (String name : classes) {
            for (Method method : Class.forName(name).getDeclaredMethods()) {
                if (method.getName().equals("solveSudoku") && method.getParameterCount() == 1
                        && method.getParameterTypes()[0] == char[][].class) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        throw new NoSuchMethodException("solveSudoku(char[][])");
    }

    public static void main(String[] classes) throws Throwable {
        Method solver = solverAmong(classes);
        try (PrintWriter answers = new PrintWriter("output.txt")) {
            for (Scanner input = new Scanner(System.in); input.hasNext();) {
                String line = input.next();
                char[][] board = new char[9][];
                for (int row = 0; row < 9; row++) {
                    board[row] = line.substring(row * 9, row * 9 + 9).toCharArray();
                }
                boolean isStatic = Modifier.isStatic(solver.getModifiers());
                try {
                    solver.invoke(isStatic ? null : make(solver.getDeclaringClass()), (Object) board);
                } catch (InvocationTargetException error) {
                    throw error.getCause();
                }
                for (char[] row : board) {
                    answers.print(row);
                }
                answers.println();
                answers.flush();
            }
        }
    }
}
