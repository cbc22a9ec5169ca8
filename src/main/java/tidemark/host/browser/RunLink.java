package tidemark.host.browser;

import java.util.List;
import tidemark.console.Console;
import tidemark.run.Run;
import tidemark.run.RunScript;
import tidemark.script.Source;
import tidemark.text.Refusal;

/** A run in a link. Anybody may have written one, so it may do only what a script that is piped in may. */
final class RunLink {
    private static final int MOST_CHARACTERS = 50_000;
    private static final int MOST_LINES = 2_000;

    private RunLink() {}

    static String scriptOf(Run run) {
        return checked(RunScript.of(run));
    }

    /** In the place of the console's run, which one {@code undo} brings back. */
    static void follow(String script, Console console) {
        List<String> lines = checked(script).lines().toList();
        var link = Source.client(console.screen().messages().say("browser.link"), true);
        console.interrupt();
        console.current().asOneAction(() -> {
            console.lines(link, List.of("reset"));
            link.moveTo(0);
            console.lines(link, lines);
        });
        console.onDisconnect(link);
        console.screen().answer().say("browser.followed");
    }

    private static String checked(String script) {
        if (script.length() > MOST_CHARACTERS || script.lines().count() > MOST_LINES) {
            throw new Refusal("linkSize", MOST_CHARACTERS, MOST_LINES);
        }
        return script;
    }
}
