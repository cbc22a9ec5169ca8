package tidemark.engine;

import java.util.HashMap;
import java.util.Map;

/** Chooses the partition of an event that names none. */
final class Router {
    private final Settings settings;
    private final Map<String, Integer> byKey = new HashMap<>();
    private int last;

    Router(Settings settings) {
        this.settings = settings;
    }

    int partitionOf(Input.Event event) {
        if (event.partition() != Input.NO_PARTITION) {
            return event.partition();
        }
        return switch (settings.route()) {
            case ROUND_ROBIN -> nextInTurn();
            case KEY -> byKey.computeIfAbsent(event.key(), key -> nextInTurn());
            case CONNECTION -> event.connection() % settings.partitions() + 1;
        };
    }

    private int nextInTurn() {
        last = last % settings.partitions() + 1;
        return last;
    }
}
