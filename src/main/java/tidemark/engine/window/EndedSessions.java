package tidemark.engine.window;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The last forgotten session of each key. With a gap of 5s, an event at 4s belongs to the session [0s, 5s). If that is
 * forgotten while [4s, 9s) is still open, the event gets a session of its own, and one visit is reported as two. Flink
 * keeps no such list, and so cannot tell.
 */
public final class EndedSessions {
    private final Map<String, Window> byKey = new LinkedHashMap<>();
    private final WindowRules rules;
    private final int spare;

    /** It holds all that a new session could reach, and so many older ones besides. */
    public EndedSessions(WindowRules rules, int spare) {
        this.rules = rules;
        this.spare = spare;
    }

    /**
     * Sessions end in order, so this one's end says how far time has come. A session that ended two gaps before it is
     * out of a new session's reach; only a chain of late events, each merging with the one before, could get back to it.
     */
    public void add(WindowState forgotten) {
        if (!rules.merges()) {
            return;
        }
        byKey.remove(forgotten.key());
        byKey.put(forgotten.key(), forgotten.assigned());
        long reach = forgotten.assigned().end() - 2 * rules.assigner().size();
        while (byKey.size() > spare && byKey.values().iterator().next().end() < reach) {
            byKey.remove(byKey.keySet().iterator().next());
        }
    }

    /** The forgotten session that an element would have merged with. */
    public @Nullable Assignment missedBy(Element element) {
        Window ended = byKey.isEmpty() ? null : byKey.get(element.key());
        if (ended == null || rules.assignWindows(element.timestamp()).get(0).start() > ended.end()) {
            return null;
        }
        return new Assignment(ended, WindowStage.FORGOTTEN, rules, List.of());
    }
}
