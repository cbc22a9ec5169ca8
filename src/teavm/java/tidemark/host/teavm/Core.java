package tidemark.host.teavm;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.teavm.jso.JSExport;
import tidemark.host.browser.BrowserConsole;

/** Where the compiler starts. {@code core.js} leaves this one function as a global. */
public final class Core {
    private static final BrowserConsole CONSOLE = new BrowserConsole();

    private Core() {}

    @JSExport
    public static String handle(String requestJson) {
        return CONSOLE.handle(requestJson);
    }

    /** For the test that holds each of the core's patterns against the JVM: every match, with its groups. */
    @JSExport
    public static String matchesOf(String pattern, String text) {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        var found = new StringBuilder().append(matcher.matches());
        for (matcher.reset(); matcher.find(); found.append(';')) {
            for (int group = 0; group <= matcher.groupCount(); group++) {
                found.append(' ').append(matcher.start(group)).append('-').append(matcher.end(group));
            }
        }
        return found.toString();
    }
}
