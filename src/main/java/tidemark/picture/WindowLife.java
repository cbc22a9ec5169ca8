package tidemark.picture;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import tidemark.engine.Engine;
import tidemark.engine.Placement;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.engine.window.Assignment;
import tidemark.engine.window.Firing;
import tidemark.engine.window.TimeWindow;
import tidemark.engine.window.WaitsFor;
import tidemark.engine.window.WindowRules;
import tidemark.engine.window.WindowStage;
import tidemark.explain.trial.WindowId;

/** One key's window, from the event that opened it until it is forgotten or merged into another. */
final class WindowLife {
    /** A step, and its row in the range: negative for one before it. */
    record At(int step, int row) {}

    record Fired(int step, Firing firing) {}

    final String key;
    final Assignment opening;
    final At opened;
    final List<Fired> firings = new ArrayList<>();
    final NavigableMap<Integer, WaitsFor> waits = new TreeMap<>();

    /** From when it is only kept for late events. */
    Optional<At> completed;

    Optional<At> ended = Optional.empty();
    boolean isMerged;

    private WindowLife(String key, Assignment opening, At opened) {
        this.key = key;
        this.opening = opening;
        this.opened = opened;
        this.completed = Optional.of(opened).filter(unused -> wasComplete());
    }

    TimeWindow window() {
        return opening.window();
    }

    /** Whether it was complete when the range began, or when it was opened. */
    boolean wasComplete() {
        return opening.stage() == WindowStage.COMPLETE;
    }

    /** What it waits for after a step. That holds until the next entry's step, or until it has ended. */
    private void note(int step, WaitsFor wait) {
        if (waits.isEmpty() || !waits.lastEntry().getValue().equals(wait)) {
            waits.put(step, wait);
        }
    }

    /** Follows the windows through a range's steps, as an engine takes them. */
    static final class Recorder {
        private final Map<WindowId, WindowLife> live = new HashMap<>();
        private final List<WindowLife> all = new ArrayList<>();
        private final List<WindowLife> changed = new ArrayList<>();
        private final Engine engine;
        private final WindowRules rules;
        private final boolean isByClock;

        Recorder(Engine engine, Settings settings) {
            this.engine = engine;
            this.rules = settings.windowRules();
            this.isByClock = !settings.usesEventTimes();
            Stream.concat(engine.windows().kept(), engine.windows().open()).forEach(state -> {
                var life = new WindowLife(state.key(), Assignment.of(state), new At(state.openedAt(), -1));
                open(life);
                life.note(0, engine.forecast().waitsFor(state));
            });
        }

        List<WindowLife> all() {
            return all;
        }

        void add(Step step, int row) {
            var now = new At(step.number(), row);

            Placement placement = step.placement();
            if (placement != null) {
                changed.addAll(join(placement, now));
            }
            for (Firing firing : step.fired()) {
                WindowLife life = requireNonNull(live.get(WindowId.of(firing.state())));
                life.firings.add(new Fired(step.number(), firing));
                changed.add(life);
            }
            step.forgotten().forEach(state -> end(WindowId.of(state), now, false));
            for (WindowLife life : mayHaveChanged()) {
                if (life.completed.isEmpty() && life.opening.due().isReachedAt(step.watermark(), step.clock())) {
                    life.completed = Optional.of(now);
                }
            }
        }

        /** The engine has taken this step, and the time that passed after it. */
        void noteWaitsAfter(int step) {
            for (WindowLife life : mayHaveChanged()) {
                if (life.ended.isEmpty()) {
                    life.note(step, engine.forecast().waitsFor(life.key, life.opening.assigned()));
                }
            }
            changed.clear();
        }

        /** Under event time and the default trigger, nothing happens to a window but that it opens or fires. */
        private Collection<WindowLife> mayHaveChanged() {
            boolean isUsual = rules.hasDefaultTrigger() && !engine.hasEnded() && !(isByClock && rules.keepsFired());
            return isUsual ? changed : live.values();
        }

        /** Returns the windows that the event has opened. */
        private List<WindowLife> join(Placement event, At now) {
            var opened = new ArrayList<WindowLife>();
            for (Assignment window : event.assignments()) {
                if (live.containsKey(WindowId.of(event.key(), window.assigned()))) {
                    if (rules.cumulates()) {
                        // So are all the longer ones.
                        break;
                    }
                } else if (!window.isWindowLate()) {
                    window.mergedSessions().forEach(session -> end(WindowId.of(event.key(), session), now, true));
                    var life = new WindowLife(event.key(), window, now);
                    open(life);
                    opened.add(life);
                }
            }
            return opened;
        }

        private void open(WindowLife life) {
            all.add(life);
            live.put(WindowId.of(life.key, life.opening.assigned()), life);
        }

        private void end(WindowId id, At now, boolean isMerged) {
            WindowLife life = requireNonNull(live.remove(id));
            life.ended = Optional.of(now);
            life.isMerged = isMerged;
        }
    }
}
