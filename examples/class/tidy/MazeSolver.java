import java.util.Scanner;

public class MazeSolver {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int count = in.nextInt();
        for (int i = 0; i < count; i++) {
            if (i > 0) System.out.println();
            Maze maze = new Maze(in);
            System.out.println(maze.findpath() ? maze : "NO PATH EXISTS");
        }
    }
}
