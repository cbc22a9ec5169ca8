package tidemark.engine.time;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ObjLongConsumer;
import java.util.stream.Stream;

/**
 * An operator's queue of timers: Flink's {@code InternalTimerService}. It is looked at only when time advances, so a
 * timer that is set in the past waits for the next rise.
 *
 * @param <T> what a timer is for, such as one key's window
 */
public final class TimerService<T> {
    public record Timer<T>(long time, T owner) {}

    private final NavigableMap<Long, Set<T>> queue = new TreeMap<>();
    private final TimeDomain domain;
    private long currentTime;

    public TimerService(TimeDomain domain, long clock) {
        this.domain = domain;
        this.currentTime = domain.currentTime(Watermark.NONE, clock);
    }

    /** An owner has one timer for each time, however often it is registered. */
    public void register(T owner, long time) {
        Set<T> owners = queue.get(time);
        if (owners == null) {
            // Sessions seldom share a time, and a set of one takes a tenth of the memory.
            queue.put(time, Set.of(owner));
        } else if (owners.size() > 1) {
            owners.add(owner);
        } else if (!owners.contains(owner)) {
            var several = new LinkedHashSet<>(owners);
            several.add(owner);
            queue.put(time, several);
        }
    }

    public void delete(T owner, long time) {
        Set<T> owners = queue.getOrDefault(time, Set.of());
        if (owners.size() > 1) {
            owners.remove(owner);
        } else if (owners.contains(owner)) {
            queue.remove(time);
        }
    }

    public boolean isRegistered(T owner, long time) {
        return queue.getOrDefault(time, Set.of()).contains(owner);
    }

    /** Calls back each timer that the time has reached, lowest first, with those that the callbacks register. */
    public void advanceTo(long time, ObjLongConsumer<T> callback) {
        currentTime = time;
        while (!queue.isEmpty() && queue.firstKey() <= time) {
            Map.Entry<Long, Set<T>> first = queue.pollFirstEntry();
            for (T owner : first.getValue()) {
                callback.accept(owner, first.getKey());
            }
        }
    }

    /** The watermark, or under processing time the last millisecond that is over. */
    public long currentTime() {
        return currentTime;
    }

    public Watermark currentWatermark() {
        return domain == TimeDomain.EVENT_TIME ? new Watermark(currentTime) : Watermark.NONE;
    }

    public long nextTime() {
        return queue.isEmpty() ? Long.MAX_VALUE : queue.firstKey();
    }

    /** Those that have a timer. */
    public NavigableSet<Long> times() {
        return Collections.unmodifiableNavigableSet(queue.navigableKeySet());
    }

    /** Lowest first, and those of one time in this order. */
    public Stream<Timer<T>> stream(Comparator<T> order) {
        return queue.entrySet().stream()
                .flatMap(
                        each -> each.getValue().stream().sorted(order).map(owner -> new Timer<>(each.getKey(), owner)));
    }
}
