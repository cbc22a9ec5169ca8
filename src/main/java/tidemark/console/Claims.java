package tidemark.console;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Firing;
import tidemark.engine.Placement;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.engine.TimeWindow;
import tidemark.script.Line;
import tidemark.script.Refusal;
import tidemark.script.Setting;
import tidemark.script.Setup;
import tidemark.script.Spelling;
import tidemark.script.Times;
import tidemark.view.Look;

/** Checks what a script's {@code expect} lines claim, for as long as the run is the one that the script describes. */
final class Claims {
    private static final Pattern WINDOW = Pattern.compile("\\[([^,]+),([^)]+)\\)");

    /** What one source's lines would have made of the run by themselves. */
    private static final class Intent {
        private Setup setup;
        private boolean setsZone;
        private boolean isDisturbed;
        private @Nullable Scene left;

        Intent(Setup setup, boolean isDisturbed) {
            this.setup = setup;
            this.isDisturbed = isDisturbed;
        }
    }

    private final Options options;
    private final Workbench bench;
    private final Screen screen;
    private final Map<Source, Intent> intents = new WeakHashMap<>();
    private @Nullable Source speaker;
    private Intent intent;

    Claims(Options options, Workbench bench, Screen screen) {
        this.options = options;
        this.bench = bench;
        this.screen = screen;
        this.intent = new Intent(Setup.defaults(options.systemZone()), false);
    }

    /** A source is about to run a line. Has anyone else changed the run since its last? */
    void onLine(Source source) {
        if (source.equals(speaker)) {
            return;
        }
        intent.left = bench.scene();
        speaker = source;
        intent = intents.computeIfAbsent(
                source, unused -> new Intent(Setup.defaults(options.systemZone()), !bench.isEmpty()));
        intent.isDisturbed |= intent.left != null && !bench.scene().isSameRunAs(intent.left);
    }

    void onSet(Line.Call call) {
        Optional<Setting> setting = call.rest().isEmpty()
                ? Optional.empty()
                : Setting.find(call.words().get(0));
        if (setting.isPresent()) {
            intent.setup = setting.get().apply(intent.setup, call.rest());
            intent.setsZone |= setting.get() == Setting.ZONE;
        }
    }

    void onReset() {
        intent.setup = Setup.defaults(options.systemZone());
        intent.setsZone = false;
        intent.isDisturbed = false;
    }

    void expect(Source source, Line.Call call) {
        Setup setup = bench.setup();
        boolean isIntended = !intent.isDisturbed
                && intent.setup.settings().equals(setup.settings())
                && (!intent.setsZone
                        || intent.setup
                                .notation()
                                .zone()
                                .equals(setup.notation().zone()));
        if (!isIntended && !source.isTyped()) {
            return;
        }
        Step step = bench.fold().lastStep().orElseThrow(() -> new Refusal("noSteps"));
        String subject = call.words().get(0).toLowerCase(Locale.ROOT);
        String claim = call.rest();
        if (claim.isEmpty() && subject.matches("accepted|dropped|side-output")) {
            claim = subject;
            subject = "fate";
        }
        Look look = bench.look(screen.display());
        String actual = actual(subject, claim, step, look).orElseThrow(call.command()::misuse);
        if (!actual.equals(normal(subject, claim, look))) {
            throw new Refusal("expect", subject + " " + actual);
        }
    }

    /** What the run says, in the form that the claim has. */
    private Optional<String> actual(String subject, String claim, Step step, Look look) {
        Placement placement = step.placement();
        return Optional.ofNullable(
                switch (claim.isEmpty() ? "" : subject) {
                    case "fate" -> placement == null ? "none" : Spelling.of(placement.fate());
                    case "watermark" ->
                        step.watermark().isNone()
                                ? "none"
                                : step.watermark().isEnd()
                                        ? "end"
                                        : look.time(step.watermark().time());
                    case "fired" ->
                        claim.matches("\\d+")
                                ? Integer.toString(step.fired().size())
                                : list(step.fired().stream().map(firing -> look.span(firing.window())));
                    case "window" ->
                        list(Stream.ofNullable(placement)
                                .flatMap(each -> each.assignments().stream())
                                .map(each -> look.span(each.window())));
                    case "lost" -> Long.toString(bench.fold().summary().lost());
                    case "results" -> list(results());
                    default -> null;
                });
    }

    /** Every firing of the run so far: its sum, or without values its count. */
    private Stream<String> results() {
        return StreamSupport.stream(bench.run().steps().spliterator(), false)
                .flatMap(step -> step.fired().stream())
                .map(Firing::state)
                .map(state -> state.sum() == null
                        ? Long.toString(state.count())
                        : state.sum().stripTrailingZeros().toPlainString());
    }

    /** A claim may spell its times in any way that an event may. */
    private String normal(String subject, String claim, Look look) {
        if (subject.equals("watermark") && !claim.matches("none|end")) {
            return look.time(time(claim));
        }
        if (claim.startsWith("[")) {
            return list(WINDOW.matcher(claim)
                    .results()
                    .map(window -> look.span(new TimeWindow(time(window.group(1)), time(window.group(2))))));
        }
        return claim.replaceAll("\\s+", " ");
    }

    private long time(String text) {
        boolean byEvent = bench.setup().settings().time() == Settings.Time.EVENT;
        return Times.millis(text.strip(), byEvent ? bench.context() : bench.clockContext());
    }

    private static String list(Stream<String> items) {
        String joined = items.collect(Collectors.joining(" "));
        return joined.isEmpty() ? "none" : joined;
    }
}
