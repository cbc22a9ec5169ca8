package tidemark.script;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Generator;
import tidemark.engine.Limits;
import tidemark.engine.Settings;
import tidemark.engine.Settings.Emit;
import tidemark.engine.Settings.Late;
import tidemark.engine.Settings.Route;
import tidemark.engine.Settings.Time;
import tidemark.engine.Settings.Unit;
import tidemark.engine.WindowAssigner;

/** Every setting. Its {@code set} line, option, help and completion all come from here. */
public enum Setting {
    MAX_OUT_OF_ORDERNESS("maxOutOfOrderness", "0s", "2s", "5s", "10s"),
    WINDOW("window", "3s", "10s", "tumbling", "sliding", "session"),
    OFFSET("offset", "0s", "-8h"),
    ALLOWED_LATENESS("allowedLateness", "0s", "2s", "10s"),
    LATE("late", Late.values()),
    GENERATOR("generator", Generator.values()),
    EMIT("emit", Emit.values()),
    INTERVAL("interval", "200ms", "1s", "5s"),
    MARKER("marker", "any"),
    PARTITIONS("partitions", "1", "2", "8"),
    ROUTE("route", Route.values()),
    IDLENESS("idleness", "off", "5s", "1m"),
    TIME("time", Time.values()),
    TRANSIT("transit", "0s", "1s"),
    UNIT("unit", Unit.values()),
    ZONE("zone", "UTC", "Asia/Shanghai"),
    COLUMNS("columns", "key,time,value", "time,key,value"),
    SEPARATOR("separator", Separator.values()),
    LABELS("labels", "none", "0,1,2");

    private final String word;
    private final String suggestions;

    Setting(String word, String... suggestions) {
        this.word = word;
        this.suggestions = String.join(" ", suggestions);
    }

    Setting(String word, Enum<?>[] choices) {
        var words = new StringJoiner(" ");
        for (Enum<?> choice : choices) {
            words.add(Spelling.of(choice));
        }
        this.word = word;
        this.suggestions = words.toString();
    }

    /** Reads a value into the setup. Whether it suits the other settings is for {@link Settings#validate}. */
    public Setup apply(Setup setup, String text) {
        Notation was = setup.notation();
        return switch (this) {
            case MAX_OUT_OF_ORDERNESS -> setup.change(s -> s.maxOutOfOrderness = Durations.parse(text));
            case WINDOW -> setup.change(s -> s.window = window(text));
            case OFFSET -> setup.change(s -> s.offset = Durations.parseSigned(text));
            case ALLOWED_LATENESS -> setup.change(s -> s.allowedLateness = Durations.parse(text));
            case LATE -> setup.change(s -> s.late = Spelling.choice(text, Late.values()));
            case GENERATOR -> setup.change(s -> s.generator = Spelling.choice(text, Generator.values()));
            case EMIT -> setup.change(s -> s.emit = Spelling.choice(text, Emit.values()));
            case INTERVAL -> setup.change(s -> s.interval = Durations.parsePositive(text));
            case MARKER -> setup.change(s -> s.marker = text.equalsIgnoreCase("any") ? null : key(text));
            case PARTITIONS -> setup.change(s -> s.partitions = Spelling.number(text, 1, Limits.PARTITIONS));
            case ROUTE -> setup.change(s -> s.route = Spelling.choice(text, Route.values()));
            case IDLENESS ->
                setup.change(
                        s -> s.idleness = text.equalsIgnoreCase("off") ? Settings.OFF : Durations.parsePositive(text));
            case TIME -> setup.change(s -> s.time = Spelling.choice(text, Time.values()));
            case TRANSIT -> setup.change(s -> s.transit = Durations.parse(text));
            case UNIT -> setup.change(s -> s.unit = Spelling.choice(text, Unit.values()));
            case ZONE -> setup.with(was.with(zone(text)));
            case COLUMNS -> setup.with(was.with(Columns.parse(text)));
            case SEPARATOR -> setup.with(was.with(separator(text)));
            case LABELS -> setup.with(was.withLabels(Labels.parse(text)));
        };
    }

    /** The value, written so that {@link #apply} reads it back. */
    public String valueIn(Setup setup) {
        Settings settings = setup.settings();
        return switch (this) {
            case MAX_OUT_OF_ORDERNESS -> Durations.format(settings.maxOutOfOrderness());
            case WINDOW -> text(settings.window());
            case OFFSET -> Durations.format(settings.offset());
            case ALLOWED_LATENESS -> Durations.format(settings.allowedLateness());
            case LATE -> Spelling.of(settings.late());
            case GENERATOR -> Spelling.of(settings.generator());
            case EMIT -> Spelling.of(settings.emit());
            case INTERVAL -> Durations.format(settings.interval());
            case MARKER -> markerText(settings.marker());
            case PARTITIONS -> Integer.toString(settings.partitions());
            case ROUTE -> Spelling.of(settings.route());
            case IDLENESS -> settings.idleness() == Settings.OFF ? "off" : Durations.format(settings.idleness());
            case TIME -> Spelling.of(settings.time());
            case TRANSIT -> Durations.format(settings.transit());
            case UNIT -> Spelling.of(settings.unit());
            case ZONE -> setup.notation().zone().getId();
            case COLUMNS -> setup.notation().columns().text();
            case SEPARATOR -> Spelling.of(setup.notation().separator());
            case LABELS -> Labels.text(setup.notation().labels());
        };
    }

    public String lineIn(Setup setup) {
        return "set " + word + " " + valueIn(setup);
    }

    public boolean isDefaultIn(Setup setup) {
        return valueIn(setup).equals(valueIn(Setup.defaults(setup.notation().zone())));
    }

    /** These say how later lines are split, and leave the journal as it is. */
    public boolean splitsLines() {
        return this == COLUMNS || this == SEPARATOR || this == LABELS;
    }

    public String word() {
        return word;
    }

    public String option() {
        return "--" + Spelling.of(this);
    }

    public List<String> suggestions() {
        return List.of(suggestions.split(" "));
    }

    public static List<String> words() {
        return Stream.of(values()).map(Setting::word).toList();
    }

    public static Optional<Setting> find(String name) {
        return Stream.of(values())
                .filter(setting -> Spelling.normalize(setting.word).equals(Spelling.normalize(name)))
                .findFirst();
    }

    public static Setting named(String name) {
        return find(name)
                .orElseThrow(() -> Spelling.nearest(name, words())
                        .map(near -> new Refusal("settingNear", name, near))
                        .orElseGet(() -> new Refusal("setting", name)));
    }

    private static WindowAssigner window(String text) {
        String[] words = text.toLowerCase(Locale.ROOT).split("\\s+", -1);
        if (words.length == 1 && !words[0].matches("[a-z]*")) {
            return new WindowAssigner.Tumbling(Durations.parsePositive(words[0]));
        }
        return switch (words[0] + words.length) {
            case "tumbling2" -> new WindowAssigner.Tumbling(Durations.parsePositive(words[1]));
            case "session2" -> new WindowAssigner.Session(Durations.parsePositive(words[1]));
            case "sliding3" ->
                new WindowAssigner.Sliding(Durations.parsePositive(words[1]), Durations.parsePositive(words[2]));
            default -> throw new Refusal("window", text);
        };
    }

    private static String text(WindowAssigner window) {
        String size = Durations.format(window.size());
        if (window instanceof WindowAssigner.Sliding sliding) {
            return "sliding " + size + " " + Durations.format(sliding.slide());
        }
        return (window instanceof WindowAssigner.Session ? "session " : "tumbling ") + size;
    }

    private static String key(String text) {
        List<String> quoted = text.startsWith("\"") ? Separator.COMMA.split(text) : List.of(text);
        if (quoted.size() != 1) {
            throw new Refusal("quotes");
        }
        return quoted.get(0);
    }

    private static String markerText(@Nullable String marker) {
        if (marker == null) {
            return "any";
        }
        return marker.equalsIgnoreCase("any") ? '"' + marker + '"' : ScriptWriter.field(marker);
    }

    private static ZoneId zone(String text) {
        try {
            return ZoneId.of(text);
        } catch (DateTimeException unknown) {
            throw Spelling.nearest(text, new TreeSet<>(ZoneId.getAvailableZoneIds()))
                    .map(near -> new Refusal("zoneNear", text, near))
                    .orElseGet(() -> new Refusal("zone", text));
        }
    }

    private static Separator separator(String text) {
        for (Separator separator : Separator.values()) {
            if (separator != Separator.AUTO && text.equals(String.valueOf(separator.character()))) {
                return separator;
            }
        }
        return Spelling.choice(text, Separator.values());
    }
}
