package tidemark.console;

import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Input;
import tidemark.engine.Limits;
import tidemark.engine.Step;
import tidemark.script.Line;
import tidemark.script.Message;
import tidemark.script.Notation;
import tidemark.script.Refusal;
import tidemark.script.Setting;
import tidemark.script.Setup;
import tidemark.view.Style;

/** Gives inputs to the run, after resolving what only their source knows: the connection, and two kinds of column. */
final class InputResolver {
    private final CurrentRun current;
    private final Screen screen;
    private final RunCommands runs;
    private final Map<Object, Integer> connections = new WeakHashMap<>();
    private @Nullable Source lastSender;
    private int lastConnection;
    private boolean isFromFile;
    private boolean saidBackward;

    InputResolver(CurrentRun current, Screen screen, RunCommands runs) {
        this.current = current;
        this.screen = screen;
        this.runs = runs;
    }

    void take(Source source, Line.ForEngine feed) {
        runs.settle();
        if (current.isEmpty()) {
            connections.clear();
            lastSender = null;
        }
        Input input = feed.input();
        if (input instanceof Input.Event event) {
            // A row that is going to be refused must not move the clock or add a partition first.
            current.replay().engine().check(event);
        }
        if (feed.label() != null && input instanceof Input.Event event) {
            input = new Input.Event(event.key(), event.time(), event.value(), partitionFor(feed.label(), source));
        }
        if (feed.arrival().isPresent()) {
            arriveAt(feed.arrival().getAsLong(), source);
        }
        append(source, input);
    }

    /** Takes an input into a run that has begun. */
    void append(Source source, Input input) {
        Step step = current.append(routed(source, input));
        if (input instanceof Input.Wait) {
            current.stopClock();
        }
        screen.step(step);
        screen.hints();
    }

    /** Every event says who sent it, so that {@code set route connection} works on those that came before it too. */
    private Input routed(Source source, Input input) {
        if (!(input instanceof Input.Event event)
                || event.partition() != Input.NO_PARTITION
                || event.connection() != 0) {
            return input;
        }
        if (!source.equals(lastSender)) {
            // The prompt and the files that are opened there are one connection.
            Object sender = source.isClient() ? source : this;
            lastConnection = connections.containsKey(sender) ? connections.get(sender) : unusedConnection();
            connections.put(sender, lastConnection);
            lastSender = source;
        }
        return lastConnection == 0 ? input : event.from(lastConnection);
    }

    private int unusedConnection() {
        int unused = current.replay().tally().unusedConnection(0);
        while (connections.containsValue(unused)) {
            unused = current.replay().tally().unusedConnection(unused + 1);
        }
        return unused;
    }

    /** A job has all its partitions from the start, so a file's rows cannot be shown until all its labels are known. */
    private int partitionFor(String label, Source source) {
        if (!current.setup().notation().labels().contains(label)) {
            addLabel(label, source);
        }
        int partition = current.setup().notation().labels().indexOf(label) + 1;
        if (isFromFile) {
            screen.hold();
        }
        Setup setup = current.setup();
        if (partition > setup.settings().partitions()) {
            runs.recompute(Setting.PARTITIONS.apply(setup, Integer.toString(partition)));
        }
        return partition;
    }

    private void addLabel(String label, Source source) {
        Notation notation = current.setup().notation();
        if (notation.labels().size() == Limits.PARTITIONS) {
            throw new Refusal("tooManyPartitions", Limits.PARTITIONS);
        }
        if (notation.labels().isEmpty()
                && !current.isEmpty()
                && current.setup().settings().partitions() > 1) {
            screen.note(Message.of("console.firstLabel", source.name(), source.line(), label), Style.WARN);
        }
        current.show(
                current.replay(),
                notation.withLabels(Stream.concat(notation.labels().stream(), Stream.of(label))
                        .toList()));
    }

    private void arriveAt(long arrival, Source source) {
        current.stopClock();
        if (current.isEmpty() || arrival >= current.clock()) {
            screen.step(current.moveClock(arrival));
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
