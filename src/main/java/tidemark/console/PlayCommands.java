package tidemark.console;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import tidemark.analysis.Doctor;
import tidemark.analysis.Replay;
import tidemark.analysis.StreamRecipe;
import tidemark.analysis.Summary;
import tidemark.script.Command;
import tidemark.script.Durations;
import tidemark.script.Line;
import tidemark.script.Message;
import tidemark.script.Refusal;
import tidemark.script.ScriptWriter;
import tidemark.script.Spelling;
import tidemark.view.RunView;
import tidemark.view.Style;

/** The commands that play with the journal: going back and forth, taking an input out, and making inputs up. */
final class PlayCommands {
    /** The tutorial's first event. */
    private static final long FIRST_TIME = 1_538_359_882_000L;

    private static final List<String> RECIPE = List.of("count", "keys", "every", "disorder", "stragglers", "seed");
    private static final long LONGEST_GAP = Duration.ofDays(365).toMillis();

    private final Options options;
    private final CurrentRun current;
    private final Screen screen;
    private final InputResolver resolver;

    PlayCommands(Options options, CurrentRun current, Screen screen, InputResolver resolver) {
        this.options = options;
        this.current = current;
        this.screen = screen;
        this.resolver = resolver;
    }

    void undoOrRedo(Line.Call call) {
        boolean back = call.command() == Command.UNDO;
        int count = call.text().isEmpty() ? 1 : Spelling.number(call.text(), 1, Integer.MAX_VALUE);
        History.Move move = move(current.scene(), back, count);
        if (move.count() == 0) {
            screen.answer().say(back ? "console.nothingToUndo" : "console.nothingToRedo");
            return;
        }
        var tail = new Tail(3, options.show());
        try {
            current.show(Replay.of(move.scene().run(), tail), move.scene().notation());
        } catch (CancellationException cancelled) {
            move(move.scene(), !back, move.count());
            throw cancelled;
        }
        current.stopClock();
        screen.recomputed(tail);
        screen.answer().say(back ? "console.undone" : "console.redone", (long) move.count(), (long)
                current.run().size());
    }

    private History.Move move(Scene from, boolean back, int count) {
        return back ? current.history().undo(from, count) : current.history().redo(from, count);
    }

    void remove(Line.Call call) {
        var steps = new BitSet();
        Message done;
        if (call.text().equalsIgnoreCase("wild")) {
            steps.or(Doctor.wildSteps(current.run()));
            done = Message.of("console.removedEvents", (long) steps.cardinality());
        } else {
            int step = current.stepNumber(call.text());
            steps.set(step);
            done = Message.of(
                    "console.removed",
                    step,
                    ScriptWriter.line(
                            current.run().journal().input(step - 1),
                            current.setup().notation()));
        }
        Summary before = current.replay().summary();
        Tail tail = Tail.forScreen(screen.display(), options.show());
        current.replace(
                Replay.of(current.run().without(steps), tail), current.setup().notation());
        if (current.clockRuns()) {
            current.runClock();
        }
        screen.recomputed(tail);
        RunView.totals(
                screen.answer().prose(options.messages().say(done), Style.BOLD, 0),
                before,
                current.replay().summary());
    }

    void generate(Source source, Line.Call call) {
        StreamRecipe recipe = recipe(call);
        if (current.replay().engine().hasEnded()) {
            throw new Refusal("ended");
        }
        long start = current.replay().tally().highest().orElse(FIRST_TIME - recipe.every()) + recipe.every();
        current.wholeOrNotAtAll(
                () -> recipe.generate(start, current.setup().settings().unit(), event -> {
                    Replay.checkCancelled();
                    resolver.take(source, Line.ForEngine.of(event));
                }),
                screen::rolledBack);
        screen.answer()
                .say(
                        Style.DIM,
                        "console.generated",
                        "generate " + recipe.count() + " keys " + recipe.keys()
                                + " every " + Durations.format(recipe.every()) + " disorder "
                                + Durations.format(recipe.disorder())
                                + " stragglers " + recipe.stragglers() + " seed " + recipe.seed());
    }

    /** {@code 100 keys 3 disorder 5s}. It may also be written {@code keys=3} or {@code --keys 3}. */
    private static StreamRecipe recipe(Line.Call call) {
        var words = new ArrayDeque<>(Stream.of(call.text().replace("--", "").split("[\\s=]+"))
                .filter(word -> !word.isEmpty())
                .toList());
        if (words.size() % 2 == 1) {
            words.addFirst("count");
        }
        var values = new HashMap<String, String>();
        while (!words.isEmpty()) {
            String name = words.remove().toLowerCase(Locale.ROOT);
            if (!RECIPE.contains(name)) {
                throw new Refusal("choice", name, String.join(", ", RECIPE));
            }
            values.put(name, words.remove());
        }
        int count = Spelling.number(values.getOrDefault("count", "20"), 1, 10_000_000);
        long every = Durations.parsePositive(values.getOrDefault("every", "1s"));
        long disorder = Durations.parse(values.getOrDefault("disorder", "5s"));
        if (Math.max(every, disorder) > LONGEST_GAP) {
            throw new Refusal("recipeGap");
        }
        String stragglers = values.getOrDefault("stragglers", "0");
        int late = stragglers.endsWith("%")
                ? count / 100 * percent(stragglers) + count % 100 * percent(stragglers) / 100
                : Spelling.number(stragglers, 0, count);
        return new StreamRecipe(
                count,
                Spelling.number(values.getOrDefault("keys", "2"), 1, 10_000_000),
                every,
                disorder,
                late,
                Spelling.number(values.getOrDefault("seed", "1"), 0, Integer.MAX_VALUE));
    }

    private static int percent(String text) {
        return Spelling.number(text.substring(0, text.length() - 1), 0, 100);
    }
}
