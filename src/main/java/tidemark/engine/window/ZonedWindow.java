package tidemark.engine.window;

import java.util.List;

/**
 * A window of SQL's in a time zone. Its edges are what the zone's clocks show, so a day runs from midnight to midnight
 * there, even when that is 23 hours.
 */
record ZonedWindow(long start, long end, long maxTimestamp, WallClock clocks) implements Window {
    /** The assigner lays its grid over the wall times, as if they were timestamps. */
    static List<Window> assignWindows(WindowAssigner assigner, long timestamp, long offset, WallClock clocks) {
        List<Window> walls = assigner.assignWindows(clocks.wallTime(timestamp), offset);
        return new LazyList<>(
                walls.size(), at -> of(walls.get(at).start(), walls.get(at).end(), clocks));
    }

    /** The window whose results have these edges. */
    static ZonedWindow shownAs(TimeWindow instants, WallClock clocks) {
        return of(clocks.wallTime(instants.start()), clocks.wallTime(instants.end()), clocks);
    }

    private static ZonedWindow of(long start, long end, WallClock clocks) {
        return new ZonedWindow(start, end, clocks.timerFor(end - 1), clocks);
    }

    @Override
    public TimeWindow inInstants() {
        return new TimeWindow(clocks.instant(start), clocks.instant(end));
    }

    @Override
    public ZonedWindow withEdges(long start, long end) {
        return of(start, end, clocks);
    }
}
