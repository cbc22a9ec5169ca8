package tidemark.data;

import static tidemark.data.Notation.COLUMNS;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Settings;
import tidemark.text.Message;
import tidemark.text.Refusal;

/** A row of column names, from the top of a table or the fields of a JSON object. */
public record Header(List<String> names, Separator separator) {
    private static final Pattern NUMERIC = Pattern.compile("[+-]?\\d[\\d\\s.,:/TZ+-]*");

    /** The header that this line is, if it is one: it names a time column, and holds no numbers or times itself. */
    public static @Nullable Header in(String line, Settings settings) {
        return find(line, settings, names -> namesTheTime(names, settings.get(COLUMNS)));
    }

    public static @Nullable Header ofAnyNames(String line, Settings settings) {
        return find(line, settings, names -> true);
    }

    private static @Nullable Header find(String line, Settings settings, Predicate<List<String>> test) {
        for (Separator separator : Notation.separators(settings)) {
            List<String> names = separator.isIn(line) ? separator.splitIfPossible(line) : List.of();
            if (names.size() >= 2
                    && names.stream().noneMatch(name -> NUMERIC.matcher(name).matches())
                    && test.test(names)) {
                return new Header(names, separator);
            }
        }
        return null;
    }

    private static boolean namesTheTime(List<String> names, Columns columns) {
        String asked = columns.names().get(Role.TIME);
        return !Role.TIME.candidatesIn(names).isEmpty()
                || (asked != null && !find(names, asked).isEmpty());
    }

    /** Finds each role's column, or refuses rather than choose between two. */
    Layout layout(Columns columns) {
        Map<Role, String> asked = columns.isDefault() ? Map.of() : columns.names();
        // Roles alone go by the header's names where those settle it, unless a "_" among them counts columns.
        boolean allNamed = asked.entrySet().stream()
                .allMatch(role -> candidates(role.getValue(), role.getKey()).size() == 1);
        if (!asked.isEmpty() && columns.isPositional() && (columns.countsColumns() || !allNamed)) {
            return new Layout(Layout.of(columns).positions(), names.size());
        }
        var positions = new EnumMap<Role, Integer>(Role.class);
        asked.forEach((role, name) -> positions.put(role, columnNamed(name, role)));
        for (Role role : Role.values()) {
            var candidates = new ArrayList<>(role.candidatesIn(names));
            candidates.removeAll(positions.values());
            boolean leftOut = role == Role.VALUE && !asked.isEmpty() && columns.isList();
            if (!positions.containsKey(role) && !leftOut && !candidates.isEmpty()) {
                positions.put(role, only(candidates, role));
            }
        }
        if (!positions.containsKey(Role.TIME)) {
            throw new Refusal("noColumn", Role.TIME.word(), String.join(", ", names));
        }
        if (!positions.containsKey(Role.KEY)) {
            positions.put(Role.KEY, only(unused(positions), Role.KEY));
        }
        return new Layout(positions, names.size());
    }

    private List<Integer> candidates(String name, Role role) {
        List<Integer> found = find(names, name);
        return found.isEmpty() && role.word().equalsIgnoreCase(name) ? role.candidatesIn(names) : found;
    }

    private int columnNamed(String name, Role role) {
        List<Integer> found = candidates(name, role);
        if (found.isEmpty()) {
            throw new Refusal("noColumnNamed", name, String.join(", ", names));
        }
        return only(found, role);
    }

    private int only(List<Integer> candidates, Role role) {
        if (candidates.isEmpty()) {
            throw new Refusal("noColumn", role.word(), String.join(", ", names));
        }
        if (candidates.size() > 1) {
            throw new Refusal("twoColumns", role.word(), join(candidates), names.get(candidates.get(0)));
        }
        return candidates.get(0);
    }

    private List<Integer> unused(Map<Role, Integer> positions) {
        return IntStream.range(0, names.size())
                .filter(column ->
                        !positions.containsValue(column) && !names.get(column).isEmpty())
                .boxed()
                .toList();
    }

    /** Says which column was taken for what, and which were not read. */
    Message describe(Layout layout) {
        var taken = new StringJoiner(", ");
        layout.positions().forEach((role, column) -> {
            if (column < names.size()) {
                taken.add(role.word() + "=" + names.get(column));
            }
        });
        List<Integer> unused = unused(layout.positions());
        return unused.isEmpty()
                ? Message.of("console.header", taken.toString())
                : Message.of("console.headerSkipping", taken.toString(), join(unused));
    }

    private String join(List<Integer> columns) {
        return String.join(", ", columns.stream().map(names::get).toList());
    }

    private static List<Integer> find(List<String> names, String name) {
        return Role.matching(names, List.of(Role.normalize(name)));
    }
}
