package tidemark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicLong;
import tidemark.console.Console;
import tidemark.console.Host;
import tidemark.engine.Placement;
import tidemark.engine.Setting;
import tidemark.engine.Step;
import tidemark.engine.window.Firing;
import tidemark.engine.window.TimeWindow;
import tidemark.host.JavaHost;
import tidemark.host.Ports;
import tidemark.run.Budget;
import tidemark.run.Replay;
import tidemark.run.Run;
import tidemark.run.RunListener;
import tidemark.screen.Display;
import tidemark.screen.Options;
import tidemark.script.ScriptFile;
import tidemark.script.SettingSyntax;
import tidemark.script.Source;
import tidemark.table.OutputFormat;
import tidemark.table.Show;
import tidemark.text.Language;
import tidemark.text.Messages;
import tidemark.text.Text;

/** A console in this process, with a clock that the test moves and output that the test reads. */
public final class Given implements Display {
    public static final long REAL_START = 1_700_000_000_123L;

    private final StringBuilder out = new StringBuilder();
    private final StringBuilder err = new StringBuilder();
    private final StringBuilder both = new StringBuilder();
    private final Source prompt = Source.typed("prompt");
    private final AtomicLong realClock = new AtomicLong(REAL_START);
    private final Map<SettingSyntax<?>, String> settings = new HashMap<>();
    private OutputFormat format = OutputFormat.TABLE;
    private Show show = Show.ALL;
    private Language language = Language.EN;
    private boolean isLive;
    private int width = DEFAULT_WIDTH;
    private Budget budget = new Budget(Runtime.getRuntime().maxMemory(), Thread::interrupted);
    private Ports ports;
    private Host otherHost;
    private JavaHost host;
    private Console console;

    /** A replay in UTC that has taken these lines without complaint. */
    public static Given given(String... lines) {
        return new Given().after(lines);
    }

    public static Given live() {
        var given = new Given();
        given.isLive = true;
        return given;
    }

    public Given format(OutputFormat chosen) {
        format = chosen;
        return this;
    }

    public Given show(Show chosen) {
        show = chosen;
        return this;
    }

    public Given language(Language chosen) {
        language = chosen;
        return this;
    }

    public Given option(Setting<?> setting, String value) {
        settings.put(SettingSyntax.of(setting), value);
        return this;
    }

    public Given columns(int count) {
        width = count;
        return this;
    }

    /** As if lines came on port 1, the students' page were on port 2 and the projector's on port 3. */
    public Given withPorts() {
        ports = new Ports() {
            @Override
            public Doors openClass(OptionalInt pagePort) {
                return new Doors("127.0.0.1", 1, pagePort.orElse(2), true);
            }

            @Override
            public String openProjector(String port) {
                return "http://127.0.0.1:3/";
            }
        };
        return this;
    }

    /** In place of the Java program. */
    public Given on(Host other) {
        otherHost = other;
        return this;
    }

    public Given after(String... lines) {
        type(lines);
        assertFalse(console().hasRefused(), err::toString);
        return this;
    }

    public Given budget(Budget chosen) {
        budget = chosen;
        return this;
    }

    public Console console() {
        if (console == null) {
            var options = new Options(
                    format,
                    show,
                    new Messages(language),
                    UTF_8,
                    ZoneId.of("UTC"),
                    settings,
                    isLive ? realClock::get : null,
                    () -> 0,
                    budget);
            host = otherHost == null ? new JavaHost(options, this, ports) : null;
            console = otherHost == null ? host.console() : new Console(options, this, otherHost);
        }
        return console;
    }

    public JavaHost host() {
        console();
        return host;
    }

    /** Types lines at the prompt, and returns all that they printed. */
    public String type(String... lines) {
        return from(prompt, lines);
    }

    public String from(Source source, String... lines) {
        return printedBy(() -> console().lines(source, List.of(lines)));
    }

    /** Types one input, and returns its step. */
    public Step send(String line) {
        int before = run().size();
        String printed = type(line);
        assertEquals(before + 1, run().size(), printed);
        return stepOf(run(), before + 1);
    }

    public static Step stepOf(Run run, int number) {
        return Replay.of(run.first(number)).lastStep().orElseThrow();
    }

    public String file(String name, String text) {
        return file(name, text.getBytes(UTF_8));
    }

    public String file(String name, byte[] bytes) {
        return printedBy(() -> console().file(new ScriptFile(name, new ByteArrayInputStream(bytes), UTF_8)));
    }

    /** Does something right after each input that is taken. */
    public void onInput(Runnable action) {
        console().current().listen(new RunListener() {
            @Override
            public void onAppended(Step step) {
                action.run();
            }
        });
    }

    /** Lets real time pass. */
    public String pass(long millis) {
        realClock.addAndGet(millis);
        return printedBy(console()::passTime);
    }

    public String finish() {
        return printedBy(console()::finish);
    }

    public String printedBy(Runnable action) {
        both.setLength(0);
        action.run();
        console().flush();
        return both.toString();
    }

    public Run run() {
        return console().current().run();
    }

    public List<Step> steps() {
        var steps = new ArrayList<Step>();
        run().steps().forEach(steps::add);
        return steps;
    }

    public List<Placement> placements() {
        return steps().stream().map(Step::placement).filter(Objects::nonNull).toList();
    }

    public List<Firing> firings() {
        return steps().stream().flatMap(step -> step.fired().stream()).toList();
    }

    public static List<TimeWindow> firedWindows(Step step) {
        return step.fired().stream().map(Firing::window).toList();
    }

    /** The lines of an answer that are there to be pasted. */
    public static String[] commandsIn(String answer) {
        return answer.lines()
                .filter(line -> line.matches("(set \\w+|remove|wait) \\S+( \\S+)?|(@\\d+ )?end|reset"))
                .toArray(String[]::new);
    }

    /** Asserts that the text has each part, wherever its lines were wrapped. */
    public static void assertSays(String text, String... parts) {
        for (String part : parts) {
            assertTrue(
                    text.replaceAll("\\s+", " ").contains(part.replaceAll("\\s+", " ")),
                    () -> "no \"" + part + "\" in:\n" + text);
        }
    }

    public String stdout() {
        return out.toString();
    }

    public String stderr() {
        return err.toString();
    }

    @Override
    public void out(Text line) {
        out.append(line).append(line.ending());
        both.append(line).append(line.ending());
    }

    @Override
    public void err(Text line) {
        err.append(line).append('\n');
        both.append(line).append('\n');
    }

    @Override
    public void fault(RuntimeException bug) {
        throw new AssertionError("an internal error", bug);
    }

    @Override
    public void flush() {}

    @Override
    public int width() {
        return width;
    }

    @Override
    public boolean isLive() {
        return isLive;
    }
}
