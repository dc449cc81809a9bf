package maze;

import java.util.Scanner;

/** It unmarks a cell as it backs up, and prints no blank line between two answers. */
public class App {
    static Scanner in = new Scanner(System.in);
    static char[][] cells;
    static int endRow, endCol;

    public static void main(String[] args) {
        for (int left = in.nextInt(); left > 0; left--) {
            cells = new char[in.nextInt()][in.nextInt()];
            int row = in.nextInt() - 1, col = in.nextInt() - 1;
            endRow = in.nextInt() - 1;
            endCol = in.nextInt() - 1;
            for (int i = 0; i < cells.length; i++) cells[i] = in.next().toCharArray();
            if (!findpath(row, col, 'a')) System.out.println("NO PATH EXISTS");
            else for (char[] line : cells) System.out.println(line);
        }
    }

    static boolean findpath(int row, int col, char letter) {
        if (row < 0 || col < 0 || row >= cells.length || col >= cells[0].length || cells[row][col] != '.') return false;
        cells[row][col] = letter;
        if (row == endRow && col == endCol) return true;
        char next = letter == 'z' ? 'a' : (char) (letter + 1);
        if (findpath(row - 1, col, next) || findpath(row, col + 1, next)) return true;
        if (findpath(row + 1, col, next) || findpath(row, col - 1, next)) return true;
        cells[row][col] = '.';
        return false;
    }
}
