package tidemark.flink;

import static java.util.Objects.requireNonNull;
import static tidemark.data.Notation.ZONE;
import static tidemark.engine.Setting.ALLOWED_LATENESS;
import static tidemark.engine.Setting.EMIT;
import static tidemark.engine.Setting.GENERATOR;
import static tidemark.engine.Setting.IDLENESS;
import static tidemark.engine.Setting.INTERVAL;
import static tidemark.engine.Setting.LATE;
import static tidemark.engine.Setting.MARKER;
import static tidemark.engine.Setting.MAX_OUT_OF_ORDERNESS;
import static tidemark.engine.Setting.OFFSET;
import static tidemark.engine.Setting.PARTITIONS;
import static tidemark.engine.Setting.ROUTE;
import static tidemark.engine.Setting.TIME;
import static tidemark.engine.Setting.TRANSIT;
import static tidemark.engine.Setting.UNIT;
import static tidemark.engine.Setting.WINDOW;

import java.io.IOException;
import java.io.Writer;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tidemark.answer.Wording;
import tidemark.engine.EpochUnit;
import tidemark.engine.Input;
import tidemark.engine.Placement;
import tidemark.engine.Setting;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.engine.time.Generator;
import tidemark.engine.time.WatermarkStrategy;
import tidemark.engine.window.WindowAssigner;
import tidemark.run.Run;
import tidemark.table.MarkdownPrinter;
import tidemark.text.Durations;
import tidemark.text.Language;
import tidemark.text.Message;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Resources;
import tidemark.text.Spelling;
import tidemark.text.Text;

/** A run as a Maven project for Flink. The job has only the code that its settings need. */
final class FlinkProject {
    private static final String CODE_MARK = "#code";
    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");
    private static final Pattern IMPORT = Pattern.compile("import .*\\.(\\w+);");

    private final Wording wording;
    private final Settings settings;
    private final Run run;
    private final boolean namesPartitions;

    /** Refuses settings that a Flink job has no way to say. */
    FlinkProject(Wording wording, Run run) {
        this.wording = wording;
        this.settings = run.settings();
        this.run = run;
        if (settings.usesEventTimes() && settings.get(GENERATOR) == Generator.MANUAL) {
            throw new Refusal("flinkManual");
        }
        if (!settings.hasWatermarks() && settings.get(TRANSIT) > 0) {
            throw new Refusal("flinkTransit");
        }
        this.namesPartitions = isParallel()
                && (settings.get(ROUTE) == Setting.Route.CONNECTION
                        || run.inputs()
                                .anyMatch(input ->
                                        input instanceof Input.Event event && event.partition() != Input.NO_PARTITION));
    }

    /** Just the DataStream lines. */
    List<String> code() {
        return job().stream()
                .dropWhile(line -> !line.equals(CODE_MARK))
                .skip(1)
                .takeWhile(line -> !line.equals(CODE_MARK))
                .map(line -> line.replaceFirst("^ {8}", ""))
                .toList();
    }

    /** The project's files by path, but for the events. */
    Map<String, String> files() {
        if (settings.usesEventTimes() && run.inputs().anyMatch(Input.ManualWatermark.class::isInstance)) {
            throw new Refusal(
                    "flinkWatermark",
                    1
                            + (int) run.inputs()
                                    .takeWhile(input -> !(input instanceof Input.ManualWatermark))
                                    .count());
        }
        var english = new Messages(Language.EN);
        String caveats = caveats().stream()
                .map(caveat -> "- " + english.say(caveat) + "\n")
                .collect(Collectors.joining());
        Map<String, String> slots = Map.of(
                "settings",
                MarkdownPrinter.escape(String.join(", ", wording.settingsInBrief()) + ", and times in "
                        + wording.settings().get(ZONE).getId()),
                "caveats",
                caveats.isEmpty() ? "" : "\n## Where Flink differs from the console\n\n" + caveats);
        return new TreeMap<>(Map.of(
                "pom.xml", Resources.text("flink/pom.xml.txt"),
                "README.md", fill(Resources.text("flink/README.md.txt").strip(), slots),
                "src/main/java/WatermarkJob.java", source()));
    }

    void writeEvents(Writer out, IntConsumer progress) throws IOException {
        for (Step step : run.steps()) {
            progress.accept(step.number());
            Placement placement = step.placement();
            if (placement != null) {
                out.append(namesPartitions ? "@" + placement.partition() + " " : "")
                        .append(line(placement.event(), settings.get(UNIT)));
            }
        }
    }

    /** An event as the job reads it. The key is as the console shows it, so it cannot break the line. */
    static String line(Input.Event event, EpochUnit unit) {
        return Text.printable(event.key()) + "," + event.time().millis(unit) + "\n";
    }

    /** Where Flink cannot repeat the run exactly. */
    List<Message> caveats() {
        var caveats = new ArrayList<Message>();
        if (isParallel()) {
            caveats.add(Message.of("flink.races"));
        }
        if (namesPartitions) {
            caveats.add(Message.of("flink.named"));
        }
        if (settings.dependsOnClock()) {
            caveats.add(Message.of(settings.hasWatermarks() ? "flink.clock" : "flink.processing"));
        }
        if (!run.hasEnded() && settings.hasWatermarks()) {
            caveats.add(Message.of("flink.end"));
        }
        if (run.inputs().anyMatch(input -> input instanceof Input.Event event && event.value() != null)) {
            caveats.add(Message.of("flink.values"));
        }
        return caveats;
    }

    private String source() {
        List<String> lines =
                job().stream().filter(line -> !line.equals(CODE_MARK)).toList();
        String body =
                lines.stream().filter(line -> !IMPORT.matcher(line).matches()).collect(Collectors.joining("\n"));
        return lines.stream().filter(line -> isNeeded(line, body)).collect(Collectors.joining("\n", "", "\n"));
    }

    private static boolean isNeeded(String line, String body) {
        Matcher imported = IMPORT.matcher(line);
        return !imported.matches()
                || Pattern.compile("\\b" + imported.group(1) + "\\b")
                        .matcher(body)
                        .find();
    }

    /** The template's lines, but for those under an {@code #if} whose words do not all hold. */
    private List<String> job() {
        Set<String> facts = facts();
        Map<String, String> slots = slots();
        var lines = new ArrayList<String>();
        boolean holds = true;
        for (String line : Resources.text("flink/WatermarkJob.java.txt").lines().toList()) {
            if (line.startsWith("#if ") || line.equals("#end")) {
                holds = Stream.of(line.split(" "))
                        .skip(1)
                        .allMatch(word -> word.startsWith("!") != facts.contains(word.replace("!", "")));
            } else if (holds) {
                lines.add(fill(line, slots));
            }
        }
        return lines;
    }

    private Set<String> facts() {
        var facts = new HashSet<String>();
        Stream.of(settings.get(TIME), settings.get(GENERATOR), settings.get(EMIT), settings.get(LATE))
                .forEach(choice -> facts.add(Spelling.of(choice)));
        facts.add(namesPartitions ? "named" : Spelling.of(settings.get(ROUTE)));
        Map.of(
                        "parallel",
                        isParallel(),
                        "marker",
                        settings.get(MARKER).isPresent(),
                        "idleness",
                        settings.get(IDLENESS) != WatermarkStrategy.NEVER_IDLE,
                        "lateness",
                        settings.get(ALLOWED_LATENESS) > 0,
                        "ticks",
                        settings.dependsOnClock() && settings.hasWatermarks())
                .forEach((fact, holds) -> facts.add(holds ? fact : ""));
        return facts;
    }

    private Map<String, String> slots() {
        String time = !settings.hasWatermarks() ? "ProcessingTime" : "EventTime";
        WindowAssigner window = settings.get(WINDOW);
        boolean isSession = window instanceof WindowAssigner.Session;
        boolean slides = window instanceof WindowAssigner.Sliding;
        String lengths = duration(window.size())
                + (slides ? ", " + duration(window.period()) : "")
                + (settings.get(OFFSET) == 0 || isSession ? "" : ", " + duration(settings.get(OFFSET)));
        return Map.ofEntries(
                Map.entry(
                        "assigner",
                        isSession ? time + "SessionWindows" : (slides ? "Sliding" : "Tumbling") + time + "Windows"),
                Map.entry("window", (isSession ? "withGap(" : "of(") + lengths + ")"),
                Map.entry("bound", duration(settings.get(MAX_OUT_OF_ORDERNESS))),
                Map.entry("boundText", Durations.format(settings.get(MAX_OUT_OF_ORDERNESS))),
                Map.entry("lag", number(settings.strategy().lag())),
                Map.entry("lateness", duration(settings.get(ALLOWED_LATENESS))),
                Map.entry("idleness", duration(settings.get(IDLENESS))),
                Map.entry("interval", number(settings.get(INTERVAL))),
                Map.entry("partitions", Integer.toString(settings.get(PARTITIONS))),
                Map.entry("marker", literal(settings.get(MARKER).orElse(""))),
                Map.entry("zone", literal(wording.settings().get(ZONE).getId())));
    }

    /** Partitions matter only for their watermarks, and processing time has none. */
    private boolean isParallel() {
        return settings.get(PARTITIONS) > 1 && settings.hasWatermarks();
    }

    private static String duration(long millis) {
        for (ChronoUnit unit : List.of(ChronoUnit.DAYS, ChronoUnit.HOURS, ChronoUnit.MINUTES, ChronoUnit.SECONDS)) {
            if (millis != 0 && millis % unit.getDuration().toMillis() == 0) {
                return "Duration.of" + unit + "("
                        + number(millis / unit.getDuration().toMillis()) + ")";
            }
        }
        return millis == 0 ? "Duration.ZERO" : "Duration.ofMillis(" + number(millis) + ")";
    }

    private static String number(long number) {
        return number + (number == (int) number ? "" : "L");
    }

    private static String literal(String text) {
        return '"' + Text.printable(text).replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    private static String fill(String template, Map<String, String> slots) {
        return SLOT.matcher(template)
                .replaceAll(slot -> Matcher.quoteReplacement(requireNonNull(slots.get(slot.group(1)))));
    }
}
