import java.util.Scanner;

/** A cell stays marked once it has been visited, so no cell is tried twice. */
public class Maze {
    private final char[][] cells;
    private final boolean[][] visited;
    private final int startRow, startCol, endRow, endCol;

    public Maze(Scanner in) {
        cells = new char[in.nextInt()][];
        visited = new boolean[cells.length][in.nextInt()];
        startRow = in.nextInt() - 1;
        startCol = in.nextInt() - 1;
        endRow = in.nextInt() - 1;
        endCol = in.nextInt() - 1;
        for (int row = 0; row < cells.length; row++) cells[row] = in.next().toCharArray();
    }

    public boolean findpath() {
        return findpath(startRow, startCol, 0);
    }

    private boolean findpath(int row, int col, int depth) {
        if (row < 0 || col < 0 || row >= cells.length || col >= cells[row].length) return false;
        if (cells[row][col] == '*' || visited[row][col]) return false;
        visited[row][col] = true;
        boolean found = (row == endRow && col == endCol)
            || findpath(row + 1, col, depth + 1) || findpath(row, col + 1, depth + 1)
            || findpath(row - 1, col, depth + 1) || findpath(row, col - 1, depth + 1);
        if (found) cells[row][col] = (char) ('a' + depth % 26);
        return found;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (char[] row : cells) text.append(row).append('\n');
        return text.toString().trim();
    }
}
