import java.util.*;

/** It searches with a stack and no recursion, and says in its own words that there is no path. */
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int left = in.nextInt(); left > 0; left--) {
            System.out.println(solve(in) + (left > 1 ? "\n" : ""));
        }
    }

    static String solve(Scanner in) {
        int rows = in.nextInt(), width = in.nextInt() + 1;
        int start = (in.nextInt() - 1) * width + in.nextInt() - 1;
        int end = (in.nextInt() - 1) * width + in.nextInt() - 1;
        StringBuilder maze = new StringBuilder();
        for (int row = 0; row < rows; row++) maze.append(in.next()).append('\n');

        Stack<Integer> path = new Stack<>();
        Set<Integer> seen = new HashSet<>();
        seen.add(path.push(start));
        while (!path.isEmpty() && path.peek() != end) {
            int here = path.peek();
            for (int next : new int[] { here + width, here + 1, here - width, here - 1 }) {
                if (next >= 0 && next < maze.length() && maze.charAt(next) == '.' && seen.add(next)) {
                    path.push(next);
                    break;
                }
            }
            if (path.peek() == here) path.pop();
        }
        for (int i = 0; i < path.size(); i++) maze.setCharAt(path.get(i), (char) ('a' + i % 26));
        return path.isEmpty() ? "Sorry, there is no way out." : maze.toString().trim();
    }
}
