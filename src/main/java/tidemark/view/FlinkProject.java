package tidemark.view;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Writer;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tidemark.analysis.Run;
import tidemark.engine.Generator;
import tidemark.engine.Input;
import tidemark.engine.Placement;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.engine.WindowAssigner;
import tidemark.script.Durations;
import tidemark.script.Message;
import tidemark.script.Refusal;
import tidemark.script.Spelling;

/** A run as a Maven project for Flink. The job has only the code that its settings need. */
public final class FlinkProject {
    private static final String CODE_MARK = "#code";
    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");
    private static final Pattern IMPORT = Pattern.compile("import .*\\.(\\w+);");

    private final Wording wording;
    private final Settings settings;
    private final Run run;
    private final boolean namesPartitions;

    /** Refuses settings that a Flink job has no way to say. */
    public FlinkProject(Wording wording, Run run) {
        this.wording = wording;
        this.settings = run.settings();
        this.run = run;
        if (settings.time() == Settings.Time.EVENT && settings.generator() == Generator.MANUAL) {
            throw new Refusal("flinkManual");
        }
        if (settings.time() == Settings.Time.PROCESSING && settings.transit() > 0) {
            throw new Refusal("flinkTransit");
        }
        this.namesPartitions = isParallel()
                && (settings.route() == Settings.Route.CONNECTION
                        || inputs().anyMatch(input ->
                                input instanceof Input.Event event && event.partition() != Input.NO_PARTITION));
    }

    /** Just the DataStream lines. */
    public List<String> code() {
        return job().stream()
                .dropWhile(line -> !line.equals(CODE_MARK))
                .skip(1)
                .takeWhile(line -> !line.equals(CODE_MARK))
                .map(line -> line.replaceFirst("^ {8}", ""))
                .toList();
    }

    /** The project's files by path, but for the events. */
    public Map<String, String> files() {
        if (settings.time() == Settings.Time.EVENT && inputs().anyMatch(Input.ManualWatermark.class::isInstance)) {
            throw new Refusal(
                    "flinkWatermark",
                    1
                            + (int) inputs().takeWhile(input -> !(input instanceof Input.ManualWatermark))
                                    .count());
        }
        var english = new Messages(Language.EN);
        String caveats = caveats().stream()
                .map(caveat -> "- " + english.say(caveat) + "\n")
                .collect(Collectors.joining());
        Map<String, String> slots = Map.of(
                "settings",
                MarkdownPrinter.escape(String.join(", ", wording.settingsInBrief()) + ", and times in "
                        + wording.setup().notation().zone().getId()),
                "caveats",
                caveats.isEmpty() ? "" : "\n## Where Flink differs from the console\n\n" + caveats);
        return new TreeMap<>(Map.of(
                "pom.xml", Resources.text("flink/pom.xml.txt"),
                "README.md", fill(Resources.text("flink/README.md.txt").strip(), slots),
                "src/main/java/WatermarkJob.java", source()));
    }

    public void writeEvents(Writer out) throws IOException {
        for (Step step : run.steps()) {
            Placement placement = step.placement();
            if (placement != null) {
                out.append(namesPartitions ? "@" + placement.partition() + " " : "")
                        .append(line(placement.event(), settings.unit()));
            }
        }
    }

    /** An event as the job reads it. The key is as the console shows it, so it cannot break the line. */
    public static String line(Input.Event event, Settings.Unit unit) {
        return Text.printable(event.key()) + "," + event.time().millis(unit) + "\n";
    }

    /** Where Flink cannot repeat the run exactly. */
    public List<Message> caveats() {
        var keys = new ArrayList<String>();
        if (isParallel()) {
            keys.add("flink.races");
        }
        if (namesPartitions) {
            keys.add("flink.named");
        }
        if (settings.dependsOnClock()) {
            keys.add(settings.time() == Settings.Time.PROCESSING ? "flink.processing" : "flink.clock");
        }
        if (!run.hasEnded() && settings.time() != Settings.Time.PROCESSING) {
            keys.add("flink.end");
        }
        if (inputs().anyMatch(input -> input instanceof Input.Event event && event.value() != null)) {
            keys.add("flink.values");
        }
        return keys.stream().map(Message::of).toList();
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
        Stream.of(settings.time(), settings.generator(), settings.emit(), settings.late())
                .forEach(choice -> facts.add(Spelling.of(choice)));
        facts.add(namesPartitions ? "named" : Spelling.of(settings.route()));
        Map.of(
                        "parallel",
                        isParallel(),
                        "marker",
                        settings.marker() != null,
                        "idleness",
                        settings.idleness() != Settings.OFF,
                        "lateness",
                        settings.allowedLateness() > 0,
                        "ticks",
                        settings.dependsOnClock() && settings.time() != Settings.Time.PROCESSING)
                .forEach((fact, holds) -> facts.add(holds ? fact : ""));
        return facts;
    }

    private Map<String, String> slots() {
        String time = settings.time() == Settings.Time.PROCESSING ? "ProcessingTime" : "EventTime";
        WindowAssigner window = settings.window();
        boolean isSession = window instanceof WindowAssigner.Session;
        boolean slides = window instanceof WindowAssigner.Sliding;
        String lengths = duration(window.size())
                + (slides ? ", " + duration(window.period()) : "")
                + (settings.offset() == 0 || isSession ? "" : ", " + duration(settings.offset()));
        return Map.ofEntries(
                Map.entry(
                        "assigner",
                        isSession ? time + "SessionWindows" : (slides ? "Sliding" : "Tumbling") + time + "Windows"),
                Map.entry("window", (isSession ? "withGap(" : "of(") + lengths + ")"),
                Map.entry("bound", duration(settings.maxOutOfOrderness())),
                Map.entry("boundText", Durations.format(settings.maxOutOfOrderness())),
                Map.entry("lag", number(settings.generator().lag(settings.maxOutOfOrderness()))),
                Map.entry("lateness", duration(settings.allowedLateness())),
                Map.entry("idleness", duration(settings.idleness())),
                Map.entry("interval", number(settings.interval())),
                Map.entry("partitions", Integer.toString(settings.partitions())),
                Map.entry("marker", literal(String.valueOf(settings.marker()))),
                Map.entry("zone", literal(wording.setup().notation().zone().getId())));
    }

    /** Partitions matter only for their watermarks, and processing time has none. */
    private boolean isParallel() {
        return settings.partitions() > 1 && settings.time() != Settings.Time.PROCESSING;
    }

    private Stream<Input> inputs() {
        return IntStream.range(0, run.size()).mapToObj(run.journal()::input);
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
