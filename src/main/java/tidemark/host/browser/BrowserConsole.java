package tidemark.host.browser;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import tidemark.data.JsonRow;
import tidemark.engine.limit.Rejection;
import tidemark.text.Json;
import tidemark.text.Refusal;

/**
 * The console as a page sees it: a request in JSON goes in, and a reply comes out. Besides what it wants done, each
 * request has the time as {@code now}, a {@code seed}, the log's {@code width}, and the progress that is {@code stored}.
 */
public final class BrowserConsole {
    private @Nullable Tab tab;

    public String handle(String json) {
        JsonRow request = JsonRow.parse(json);
        if (request.text("do").equals("start")) {
            tab = new Tab(request);
        }
        Tab open = requireNonNull(tab);
        open.catchUpWith(request);
        try {
            return reply(open, request).toString();
        } catch (Refusal | Rejection refused) {
            return Json.of("refusal", open.messages().say(Refusal.reasonOf(refused)))
                    .toString();
        }
    }

    private static Json reply(Tab tab, JsonRow request) {
        String text = request.text("text");
        return switch (request.text("do")) {
            case "start" -> tab.after(() -> tab.resume(request));
            case "type" -> tab.after(() -> tab.type(text));
            case "tick" -> tab.after(() -> {});
            case "interrupt" -> tab.after(tab.console()::interrupt);
            case "lesson" -> tab.after(() -> tab.openLesson(text));
            case "follow" -> tab.after(() -> RunLink.follow(text, tab.console()));
            case "link" ->
                Json.of("script", RunLink.scriptOf(tab.console().current().run()));
            case "complete" -> Json.of("words", tab.completionsOf(text));
            case "view" -> tab.view(false, request);
            case "why" -> tab.view(true, request);
            case "worksheet" -> tab.worksheet();
            default -> throw new IllegalArgumentException(request.text("do"));
        };
    }
}
