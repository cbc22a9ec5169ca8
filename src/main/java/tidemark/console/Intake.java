package tidemark.console;

import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import tidemark.engine.Input;
import tidemark.engine.Limits;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.script.Line;
import tidemark.script.Message;
import tidemark.script.Refusal;
import tidemark.script.Setting;
import tidemark.script.Setup;
import tidemark.view.Style;

/** Gives inputs to the run, after resolving what only their source knows: the connection, and two kinds of column. */
final class Intake {
    private final Workbench bench;
    private final Screen screen;
    private final RunCommands runs;
    private final Map<Source, Integer> connections = new WeakHashMap<>();
    private final Map<String, Integer> labels = new HashMap<>();
    private int turns;
    private boolean isFromFile;
    private boolean saidBackward;

    Intake(Workbench bench, Screen screen, RunCommands runs) {
        this.bench = bench;
        this.screen = screen;
        this.runs = runs;
    }

    void take(Source source, Line.Feed feed) {
        runs.settle();
        if (bench.isEmpty()) {
            labels.clear();
            connections.clear();
            turns = 0;
        }
        Input input = feed.input();
        if (input instanceof Input.Event event) {
            // A row that is going to be refused must not move the clock or add a partition first.
            bench.fold().engine().check(event);
        }
        if (feed.label() != null && input instanceof Input.Event event) {
            input = new Input.Event(event.key(), event.time(), event.value(), partitionFor(feed.label()));
        }
        if (feed.arrival().isPresent()) {
            arriveAt(feed.arrival().getAsLong(), source);
        }
        append(source, input);
    }

    /** Takes an input into a run that has begun. */
    void append(Source source, Input input) {
        Step step = bench.append(routed(source, input));
        if (input instanceof Input.Wait) {
            bench.stopClock();
        }
        screen.step(step);
        screen.hints();
    }

    /** Connections take the partitions in turn, as they send their first events of the run. */
    private Input routed(Source source, Input input) {
        Settings settings = bench.setup().settings();
        if (settings.route() == Settings.Route.CONNECTION
                && input instanceof Input.Event event
                && event.partition() == Input.NO_PARTITION) {
            int turn = connections.computeIfAbsent(source, unused -> turns++);
            return new Input.Event(event.key(), event.time(), event.value(), turn % settings.partitions() + 1);
        }
        return input;
    }

    /** A job has all its partitions from the start, so a file's rows cannot be shown until all its labels are known. */
    private int partitionFor(String label) {
        if (labels.size() == Limits.PARTITIONS && !labels.containsKey(label)) {
            throw new Refusal("tooManyPartitions", Limits.PARTITIONS);
        }
        int partition = labels.computeIfAbsent(label, unused -> labels.size() + 1);
        if (isFromFile) {
            screen.hold();
        }
        Setup setup = bench.setup();
        if (partition > setup.settings().partitions()) {
            runs.recompute(Setting.PARTITIONS.apply(setup, Integer.toString(partition)));
        }
        return partition;
    }

    private void arriveAt(long arrival, Source source) {
        bench.stopClock();
        if (bench.isEmpty() || arrival >= bench.clock()) {
            screen.step(bench.moveClock(arrival));
        } else if (!saidBackward) {
            saidBackward = true;
            screen.note(Message.of("console.arrivalBackward", source.name(), source.line()), Style.WARN);
        }
    }

    void beginFile() {
        isFromFile = true;
        saidBackward = false;
    }

    void endFile() {
        isFromFile = false;
        runs.settle();
        screen.release();
    }
}
