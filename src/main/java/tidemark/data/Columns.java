package tidemark.data;

import java.util.ArrayDeque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import tidemark.text.Refusal;

/**
 * The {@code columns} setting. It gives either a role for each position ({@code time,key,_,value}), or the header's
 * names for the key, the time and the value ({@code user,created_at} or {@code time=created_at}).
 */
public record Columns(List<String> entries) {
    public static final Columns DEFAULT = new Columns(List.of("key", "time", "value"));

    private static final String SKIP = "_";

    public static Columns parse(String text) {
        var columns = new Columns(List.copyOf(Separator.COMMA.split(text.replace('，', ','))));
        Map<Role, String> names = columns.names();
        long used =
                columns.entries.stream().filter(entry -> !entry.equals(SKIP)).count();
        boolean hasBoth = names.containsKey(Role.KEY) && names.containsKey(Role.TIME);
        if (names.isEmpty()
                || names.size() != used
                || names.containsValue("")
                || (columns.isPositional() && !hasBoth)) {
            throw new Refusal("columns", text);
        }
        return columns;
    }

    public boolean isDefault() {
        return entries.equals(DEFAULT.entries);
    }

    boolean isPositional() {
        return entries.stream().allMatch(entry -> entry.equals(SKIP) || Role.named(entry) != null);
    }

    /** Whether a skipped column stands before one that is read. */
    boolean countsColumns() {
        return entries.stream().dropWhile(entry -> !entry.equals(SKIP)).anyMatch(entry -> !entry.equals(SKIP));
    }

    /** Whether the roles that are left out were left out on purpose, as they are from a plain list. */
    boolean isList() {
        return entries.stream().noneMatch(entry -> entry.contains("="));
    }

    /** The header name asked for in each role. A plain name takes the first role that nothing else has claimed. */
    Map<Role, String> names() {
        var names = new EnumMap<Role, String>(Role.class);
        var plain = new ArrayDeque<String>();
        for (String entry : entries) {
            int equals = entry.indexOf('=');
            Role role =
                    Role.named(equals < 0 ? entry : entry.substring(0, equals).strip());
            if (role != null) {
                names.put(role, entry.substring(equals + 1).strip());
            } else if (equals < 0 && !entry.equals(SKIP)) {
                plain.add(entry);
            }
        }
        for (Role role : Role.values()) {
            if (!plain.isEmpty() && !names.containsKey(role)) {
                names.put(role, plain.remove());
            }
        }
        return names;
    }

    public String text() {
        return String.join(",", entries.stream().map(Separator::quoted).toList());
    }
}
