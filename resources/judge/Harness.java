/** Calls Solution.findMinStep for each line ROW HAND. */
public class Harness {
    private static void reply(String kind, String text) {
        System.out.println("\nmarblewise-" + kind + " " + text.replaceAll("\\s+", " "));
        System.out.flush();
    }

    private static String causeOf(Throwable error) {
        for (StackTraceElement frame : error.getStackTrace()) {
            if ("Solution.java".equals(frame.getFileName())) {
                return "Solution.java:" + frame.getLineNumber() + ": " + error;
            }
        }
        return error.toString();
    }

    public static void main(String[] arguments) {
        java.util.Scanner input = new java.util.Scanner(System.in);
        reply("ready", "");
        while (input.hasNext()) {
            String row = input.next();
            String hand = input.next();
            try {
                reply("answer", String.valueOf(new Solution().findMinStep(row, hand)));
            } catch (Throwable error) {
                reply("error", causeOf(error));
            }
        }
        System.exit(0);
    }
}
