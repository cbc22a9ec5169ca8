package tidemark.data;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tidemark.text.Spelling;

/** What a column holds, and the header names that say so. */
enum Role {
    KEY("key id user", "userid uid username sensor sensorid device deviceid 键 用户 用户id"),
    TIME(
            "time timestamp ts eventtime",
            "eventts eventtimestamp datetime createdat createtime timestampms timems 时间 时间戳 事件时间"),
    VALUE("value", "数值 值"),
    PARTITION("partition", "分区"),
    ARRIVAL("arrival", "arrivaltime 到达时间"),
    DATE("date", "日期");

    private final String usual;
    private final String others;

    Role(String usual, String others) {
        this.usual = usual;
        this.others = others;
    }

    String word() {
        return Spelling.of(this);
    }

    static @Nullable Role named(String word) {
        for (Role role : values()) {
            if (role.word().equalsIgnoreCase(word)) {
                return role;
            }
        }
        return null;
    }

    /** The columns that could play this role. A less usual name counts only where no usual one is present. */
    List<Integer> candidatesIn(List<String> header) {
        List<Integer> found = matching(header, List.of(usual.split(" ")));
        return found.isEmpty() ? matching(header, List.of(others.split(" "))) : found;
    }

    /** Some tools write {@code # time} or {@code @timestamp}. */
    static String normalize(String name) {
        return Spelling.normalize(name.startsWith("#") || name.startsWith("@") ? name.substring(1) : name);
    }

    static List<Integer> matching(List<String> header, List<String> names) {
        var found = new ArrayList<Integer>();
        for (int column = 0; column < header.size(); column++) {
            if (names.contains(normalize(header.get(column)))) {
                found.add(column);
            }
        }
        return found;
    }
}
