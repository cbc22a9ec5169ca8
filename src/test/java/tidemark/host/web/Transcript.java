package tidemark.host.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tidemark.Given;
import tidemark.console.Console;
import tidemark.course.question.Asked;
import tidemark.host.JavaHost;
import tidemark.host.web.CompiledCore.Call;
import tidemark.page.LivePage;
import tidemark.run.Budget;
import tidemark.screen.Display;
import tidemark.screen.Options;
import tidemark.script.Samples;
import tidemark.script.Source;
import tidemark.table.OutputFormat;
import tidemark.table.Show;
import tidemark.text.Json;
import tidemark.text.Language;
import tidemark.text.Messages;
import tidemark.text.Spelling;
import tidemark.text.Text;

/** Types at the Java console, and notes each line with what it gave, as a call for the compiled core. */
final class Transcript implements Display {
    private final List<Call> calls = new ArrayList<>();
    private final StringBuilder printed = new StringBuilder();
    private final Source prompt;
    private final Console java;
    private final LivePage projector;

    Transcript(Language language) {
        var messages = new Messages(language);
        var options = new Options(
                OutputFormat.TABLE,
                Show.ALL,
                messages,
                UTF_8,
                ZoneId.of("UTC"),
                Map.of(),
                () -> Given.REAL_START,
                () -> 0,
                Budget.UNLIMITED);
        java = new JavaHost(options, this, null).console();
        prompt = Source.typed(messages.say("console.prompt"));
        projector = new LivePage(messages);
        calls.add(new Call("reply", start(language, "UTC").toString(), null));
    }

    static Json start(Language language, String zone) {
        return request("start", "")
                .and("lang", Spelling.of(language))
                .and("zone", zone)
                .and("course", Samples.lessons());
    }

    static Json request(String action, String text) {
        return Json.of("do", action)
                .and("text", text)
                .and("now", Given.REAL_START)
                .and("width", Display.DEFAULT_WIDTH);
    }

    /** A text with line breaks is a paste. */
    Transcript type(String... texts) {
        for (String text : texts) {
            printedBy(text);
        }
        return this;
    }

    /** Without its colours. */
    String printedBy(String text) {
        printed.setLength(0);
        java.lines(prompt, List.of(text.split("\n", -1)));
        java.flush();
        calls.add(new Call("printed", request("type", text).toString(), printed.toString()));
        return printed.toString().replaceAll("\\e\\[[\\d;]*m", "");
    }

    Transcript look() {
        return look("view", Map.of());
    }

    /** At what the projector is sent for {@code view} or {@code why}. */
    Transcript look(String action, Map<String, String> parameters) {
        var asJson = new Json();
        parameters.forEach(asJson::and);
        Json view = projector.answer(action.equals("why"), java.snapshot(Optional.empty()), parameters);
        calls.add(new Call("view", request(action, "").and("parameters", asJson).toString(), view.toString()));
        return this;
    }

    Optional<Asked> asked() {
        return java.course().asked();
    }

    int steps() {
        return java.current().run().size();
    }

    Messages messages() {
        return java.screen().messages();
    }

    List<Call> calls() {
        return calls;
    }

    @Override
    public void out(Text line) {
        printed.append(line.render(true)).append('\n');
    }

    @Override
    public void err(Text line) {
        out(line);
    }

    @Override
    public void fault(RuntimeException bug) {
        throw new AssertionError("an internal error", bug);
    }

    @Override
    public void flush() {}
}
