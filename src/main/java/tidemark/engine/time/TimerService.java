package tidemark.engine.time;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.function.ObjLongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An operator's queue of timers: Flink's {@code InternalTimerService}. It is looked at only when time advances, so a
 * timer that is set in the past waits for the next rise. Those for one time fire in no particular order.
 */
public final class TimerService<T extends TimerService.Owner<T>> {
    /** What timers are for, such as one key's window. It knows its own few, so that finding one needs no search of the queue. */
    public static class Owner<T> {
        @Nullable
        Timer<T> newest;
    }

    public static final class Timer<T> {
        public final long time;
        public final T owner;

        /** The same owner's timer before this one. */
        private @Nullable Timer<T> older;

        /** Where it stands among the timers for its time. */
        private int index;

        private Timer(long time, T owner) {
            this.time = time;
            this.owner = owner;
        }
    }

    private final NavigableMap<Long, List<Timer<T>>> queue = new TreeMap<>();
    private final TimeDomain domain;
    private long currentTime;

    public TimerService(TimeDomain domain, long clock) {
        this.domain = domain;
        this.currentTime = domain.currentTime(Watermark.NONE, clock);
    }

    /** An owner has one timer for each time, however often it is registered. */
    public void register(T owner, long time) {
        if (!isRegistered(owner, time)) {
            List<Timer<T>> sameTime = queue.computeIfAbsent(time, unused -> new ArrayList<>(1));
            var timer = new Timer<>(time, owner);
            timer.index = sameTime.size();
            sameTime.add(timer);
            timer.older = owner.newest;
            owner.newest = timer;
        }
    }

    /** Calls back each timer that the time has reached, lowest first, with those that the callbacks register. */
    public void advanceTo(long time, ObjLongConsumer<T> callback) {
        currentTime = time;
        while (!queue.isEmpty() && queue.firstKey() <= time) {
            for (Timer<T> timer : queue.pollFirstEntry().getValue()) {
                disown(timer);
                callback.accept(timer.owner, timer.time);
            }
        }
    }

    /** The last timer for that time takes its place. A callback must not delete a timer for its own time. */
    public void delete(T owner, long time) {
        Timer<T> timer = find(owner, time);
        if (timer == null) {
            return;
        }
        disown(timer);
        List<Timer<T>> sameTime = requireNonNull(queue.get(time));
        Timer<T> last = sameTime.remove(sameTime.size() - 1);
        if (timer.index < sameTime.size()) {
            last.index = timer.index;
            sameTime.set(last.index, last);
        } else if (sameTime.isEmpty()) {
            queue.remove(time);
        }
    }

    public boolean isRegistered(T owner, long time) {
        return find(owner, time) != null;
    }

    private @Nullable Timer<T> find(T owner, long time) {
        Timer<T> timer = owner.newest;
        while (timer != null && timer.time != time) {
            timer = timer.older;
        }
        return timer;
    }

    private void disown(Timer<T> timer) {
        Timer<T> newer = null;
        for (Timer<T> each = timer.owner.newest; each != null && each.time != timer.time; each = each.older) {
            newer = each;
        }
        if (newer == null) {
            timer.owner.newest = timer.older;
        } else {
            newer.older = timer.older;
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

    /** Lowest first, and those for one time in the order of their owners. */
    public Stream<Timer<T>> stream(Comparator<T> order) {
        Comparator<Timer<T>> byOwner = Comparator.comparing(timer -> timer.owner, order);
        return queue.values().stream().flatMap(sameTime -> sameTime.stream().sorted(byOwner));
    }
}
