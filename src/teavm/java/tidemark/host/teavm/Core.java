package tidemark.host.teavm;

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
}
