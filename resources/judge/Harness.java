import java.io.File;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Calls findMinStep for each line ROW HAND, in Solution or else in any class, however nested. */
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

    private static Method findMethod() {
        Method found = null;
        String[] files = new File(System.getProperty("java.class.path")).list((folder, name) -> name.endsWith(".class"));
        Arrays.sort(files);
        for (String file : files) {
            try {
                Class<?> type = Class.forName(file.replace(".class", ""), false, Harness.class.getClassLoader());
                Method method = type.getDeclaredMethod("findMinStep", String.class, String.class);
                if (!Modifier.isAbstract(method.getModifiers()) && (found == null || type.getSimpleName().equals("Solution"))) {
                    found = method;
                }
            } catch (ReflectiveOperationException absent) {
                continue;
            }
        }
        return found;
    }

    private static Object make(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(make(type.getEnclosingClass())) : constructor.newInstance();
    }

    public static void main(String[] arguments) throws Exception {
        String[] words = new String(System.in.readAllBytes()).trim().split("\\s+");
        Method method = findMethod();
        if (method == null) {
            System.err.println("Solution.java has no method findMinStep(String, String).");
            System.exit(1);
        }
        method.setAccessible(true);
        reply("ready", "");
        for (int at = 0; at + 1 < words.length; at += 2) {
            try {
                Object solution = Modifier.isStatic(method.getModifiers()) ? null : make(method.getDeclaringClass());
                reply("answer", String.valueOf(method.invoke(solution, words[at], words[at + 1])));
            } catch (Throwable error) {
                reply("error", causeOf(error instanceof InvocationTargetException ? error.getCause() : error));
            }
        }
        System.exit(0);
    }
}
