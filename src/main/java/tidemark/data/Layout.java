package tidemark.data;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Which field of a row plays which role.
 *
 * @param width how many fields a row may have
 */
record Layout(Map<Role, Integer> positions, int width) {
    /** The layout of rows that come without a header. */
    static Layout of(Columns columns) {
        if (!columns.isPositional()) {
            return of(Columns.DEFAULT);
        }
        var positions = new EnumMap<Role, Integer>(Role.class);
        for (int column = 0; column < columns.entries().size(); column++) {
            Role role = Role.named(columns.entries().get(column));
            if (role != null) {
                positions.put(role, column);
            }
        }
        return new Layout(positions, columns.entries().size());
    }

    /** The field in this role, or an empty one. */
    String field(Role role, List<String> fields) {
        Integer column = positions.get(role);
        return column == null || column >= fields.size() ? "" : fields.get(column);
    }

    boolean has(Role role) {
        return positions.containsKey(role);
    }
}
