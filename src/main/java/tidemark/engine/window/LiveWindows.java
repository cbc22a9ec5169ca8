package tidemark.engine.window;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tidemark.engine.limit.Rejection;

/** The windows that are open or kept, by key and in the order in which they are due. */
public final class LiveWindows {
    final PaneQueue open = new PaneQueue();
    final PaneQueue kept = new PaneQueue();
    final Sessions sessions = new Sessions();
    private final boolean merges;
    private int room;

    /**
     * Most sessions are merged away long before they are due. So until someone lists them, one joins the queue only when
     * it is its key's first. This saves time, and is no rule.
     */
    private boolean queuesLazily;

    private int unqueued;

    LiveWindows(Windowing rules, int room) {
        this.room = room;
        this.merges = rules.merges();
        this.queuesLazily = merges && !rules.keepsFired() && rules.clocks().isUtc();
    }

    @Nullable
    Pane find(String key, TimeWindow window) {
        Pane pane = merges ? sessions.find(key, window) : open.find(key, window);
        return pane != null || merges ? pane : kept.find(key, window);
    }

    void add(Pane pane) {
        boolean isFirst = !merges || sessions.add(pane);
        pane.isQueued = isFirst || !queuesLazily;
        if (pane.isQueued) {
            (pane.isComplete ? kept : open).add(pane);
        } else {
            unqueued++;
        }
    }

    /** Takes out a session that becomes part of another. */
    Pane merge(String key, TimeWindow session) {
        Pane pane = sessions.remove(key, session);
        if (pane.isQueued) {
            (pane.isComplete ? kept : open).remove(pane);
        } else {
            unqueued--;
        }
        return pane;
    }

    /** Takes out every key's pane of the open window that is due first. */
    List<Pane> takeFirstOpen() {
        List<Pane> panes = open.takeFirst();
        for (int i = 0; unqueued > 0 && i < panes.size(); i++) {
            queue(sessions.endingFrom(panes.get(i).key, panes.get(i).window.wallEnd() + 1));
        }
        return panes;
    }

    private void queue(@Nullable Pane session) {
        if (session != null && !session.isQueued) {
            session.isQueued = true;
            unqueued--;
            open.add(session);
        }
    }

    void checkRoom(String key, List<Assignment> assigned) {
        int free = room - size();
        if (assigned.size() > free && newAmong(key, assigned) > Math.max(0, free)) {
            throw new Rejection(Rejection.Reason.LIVE_WINDOWS, size(), room);
        }
    }

    private long newAmong(String key, List<Assignment> assigned) {
        return assigned.stream()
                .filter(each -> find(key, each.window()) == null)
                .count();
    }

    /** From now on there is room for so many. */
    public void limitTo(int windows) {
        room = windows;
    }

    public int size() {
        return openCount() + kept.size();
    }

    public int openCount() {
        return open.size() + unqueued;
    }

    /** Those that are not complete yet, in the order in which they will be. */
    public Stream<WindowState> open() {
        if (queuesLazily) {
            queuesLazily = false;
            sessions.forEach(this::queue);
        }
        return open.stream().map(Pane::state);
    }

    /** Those that are complete and are kept for late events. */
    public Stream<WindowState> kept() {
        return kept.stream().map(Pane::state);
    }
}
