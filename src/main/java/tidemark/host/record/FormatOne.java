package tidemark.host.record;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tidemark.data.JsonRow;

/**
 * Migrates a notebook of format 1, which knew students by name and had no rows for questions. It did not note how a
 * question ended, so one that has a right answer counts, unless it was still open.
 */
final class FormatOne {
    private FormatOne() {}

    static List<JsonRow> migrate(List<JsonRow> rows) {
        // Only format 1 has a serial in its place.
        int open = rows.stream()
                .filter(row -> row.text("row").equals("place") && (row.has("serial") || !row.has("hasRun")))
                .reduce((earlier, later) -> later)
                .map(place -> place.number("serial"))
                .orElse(0);
        var migrated = new ArrayList<JsonRow>();
        for (JsonRow row : rows) {
            boolean isOld = row.has("name") && !row.has("student");
            if (isOld && row.text("row").equals("answer")) {
                boolean isClosed =
                        row.number("serial") != open && !row.text("right").isEmpty();
                migrated.add(with(with(row, "row", "question"), "state", isClosed ? "closed" : "open"));
            }
            migrated.add(isOld ? with(row, "student", row.text("name")) : row);
        }
        return migrated;
    }

    /** Of two fields with one name, the first is read. */
    private static JsonRow with(JsonRow row, String name, String value) {
        return new JsonRow(
                Stream.concat(Stream.of(name), row.names().stream()).toList(),
                Stream.concat(Stream.of(value), row.fields().stream()).toList());
    }
}
