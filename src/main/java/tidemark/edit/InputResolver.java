package tidemark.edit;

import static tidemark.data.Notation.LABELS;
import static tidemark.engine.Setting.PARTITIONS;

import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Input;
import tidemark.engine.Timestamp;
import tidemark.engine.limit.Limits;
import tidemark.run.CurrentRun;
import tidemark.run.RunClock;
import tidemark.screen.Screen;
import tidemark.script.Line;
import tidemark.script.Source;
import tidemark.text.Refusal;
import tidemark.text.Style;

/** Gives inputs to the run, after resolving what only their source knows: the connection, and two kinds of column. */
public final class InputResolver {
    private final CurrentRun current;
    private final RunClock clock;
    private final Screen screen;
    private final SetCommands sets;
    private final Map<Object, Integer> connections = new WeakHashMap<>();
    private @Nullable Source lastSender;
    private int lastConnection;
    private @Nullable Source toldOfArrivals;

    public InputResolver(CurrentRun current, RunClock clock, Screen screen, SetCommands sets) {
        this.current = current;
        this.clock = clock;
        this.screen = screen;
        this.sets = sets;
    }

    public void take(Source source, Line.ForEngine line) {
        sets.endOpening();
        if (current.isEmpty()) {
            connections.clear();
            lastSender = null;
        }
        Input input = line.input();
        if (line.note() != null) {
            screen.note(Style.DIM, "console.at", source.name(), source.line(), line.note());
        }
        // A row that is going to be refused must not move the clock or add a partition first.
        current.engine().check(input);
        if (line.label() != null
                && !source.isWholeFile()
                && !current.settings().get(LABELS).contains(line.label())) {
            // One undo takes back the event, its label and its partition.
            checkRoomForLabel();
            current.asOneAction(() -> resolve(source, line));
        } else {
            resolve(source, line);
        }
    }

    private void checkRoomForLabel() {
        if (current.settings().get(LABELS).size() == Limits.PARTITIONS) {
            throw new Refusal("tooManyPartitions", Limits.PARTITIONS);
        }
    }

    private void resolve(Source source, Line.ForEngine line) {
        Input input = line.input();
        if (line.label() != null && input instanceof Input.Event event) {
            input = event.in(partitionFor(line.label(), source));
        }
        if (line.arrival() != null) {
            arriveAt(line.arrival(), source);
        }
        append(source, input);
        if (input instanceof Input.Wait) {
            clock.stop();
        }
    }

    /** Every event says who sent it, so that {@code set route connection} works on those that came before it too. */
    public void append(Source source, Input input) {
        if (input instanceof Input.Event event
                && event.partition() == Input.NO_PARTITION
                && event.connection() == 0
                && connectionOf(source) != 0) {
            current.append(event.from(lastConnection));
        } else {
            current.append(input);
        }
    }

    private int connectionOf(Source source) {
        if (!source.equals(lastSender)) {
            // The prompt and the files that are opened there are one connection.
            Object sender = source.isClient() ? source : this;
            lastConnection = connections.containsKey(sender) ? connections.get(sender) : unusedConnection();
            connections.put(sender, lastConnection);
            lastSender = source;
        }
        return lastConnection;
    }

    private int unusedConnection() {
        int unused = current.replay().tally().unusedConnection(0);
        while (connections.containsValue(unused)) {
            unused = current.replay().tally().unusedConnection(unused + 1);
        }
        return unused;
    }

    private int partitionFor(String label, Source source) {
        if (!current.settings().get(LABELS).contains(label)) {
            addLabel(label, source);
        }
        // A job has all its partitions from the start, so a file's steps are not final until all its labels are known.
        if (source.isWholeFile()) {
            current.makeProvisional();
        }
        int partition = current.settings().get(LABELS).indexOf(label) + 1;
        if (partition > current.settings().get(PARTITIONS) && source.isWholeFile()) {
            current.addPartitionsLater(partition);
        } else if (partition > current.settings().get(PARTITIONS)) {
            current.change(current.settings().with(PARTITIONS, partition));
        }
        return partition;
    }

    private void addLabel(String label, Source source) {
        List<String> labels = current.settings().get(LABELS);
        checkRoomForLabel();
        if (labels.isEmpty() && !current.isEmpty() && current.settings().hasPartitions()) {
            screen.note(Style.WARN, "console.firstLabel", source.name(), source.line(), label);
        }
        List<String> more = Stream.concat(labels.stream(), Stream.of(label)).toList();
        current.changeLineFormat(current.settings().with(LABELS, more), false);
    }

    private void arriveAt(Timestamp arrival, Source source) {
        clock.stop();
        if (current.isEmpty()
                || current.settings().millis(arrival) >= current.engine().clock()) {
            current.moveClock(arrival);
        } else if (!source.equals(toldOfArrivals)) {
            toldOfArrivals = source;
            screen.note(Style.WARN, "console.arrivalBackward", source.name(), source.line());
        }
    }
}
