package tidemark.console;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tidemark.analysis.Finding;
import tidemark.engine.Step;
import tidemark.script.Message;
import tidemark.view.Answer;
import tidemark.view.DoctorView;
import tidemark.view.JsonPrinter;
import tidemark.view.OutputFormat;
import tidemark.view.Prose;
import tidemark.view.Style;
import tidemark.view.Text;
import tidemark.view.Wording;

/** Shows what happens, on the console's own display and to the client whose line caused it, if that one asked. */
final class Screen {
    private final Options options;
    private final CurrentRun current;
    private final FormattedOutput main;
    private final @Nullable RowThrottle throttle;
    private final Set<Class<?>> hinted = new HashSet<>();
    private @Nullable FormattedOutput echo;
    private Wording wording;
    private boolean isHolding;
    private boolean hasShownRun;
    private boolean isUnseen;

    Screen(Options options, Display display, CurrentRun current) {
        this.options = options;
        this.current = current;
        this.main = new FormattedOutput(display, options);
        this.throttle = display.isLive() && options.realClock() != null ? new RowThrottle(options.realClock()) : null;
        this.wording = current.wording(display);
        this.isHolding = printsRunsWhole();
    }

    void step(@Nullable Step step) {
        if (step == null || isHolding || isUnseen || !options.show().includes(step)) {
            return;
        }
        hasShownRun = true;
        if (throttle == null || throttle.admits(step)) {
            main.step(step, wording);
        }
        if (echo != null) {
            echo.step(step, wording);
        }
    }

    /** Points out each trap once in a run, right below the row that makes it plain. */
    void hints() {
        if (isHolding
                || isUnseen
                || options.show() == Options.Show.NONE
                || (throttle != null && throttle.skipped() > 0)) {
            return;
        }
        Finding hint = current.replay().hint().orElse(null);
        if (hint == null || !hinted.add(hint.getClass())) {
            return;
        }
        String text = DoctorView.hint(wording, hint);
        if (options.format() == OutputFormat.TABLE && options.show().includesSteps()) {
            Prose.wrap(
                    Text.of("     "),
                    text,
                    Style.WARN,
                    7,
                    wording.width(),
                    line -> each(outlet -> outlet.record(line)));
        } else {
            each(outlet -> outlet.display().err(Text.of(text)));
        }
    }

    /** The rows that were just shown are no longer in the run. */
    void rolledBack(boolean isAsBefore) {
        recomputed(new Tail(0, options.show()));
        note(
                isAsBefore
                        ? Message.of("console.rolledBack", (long) current.run().size())
                        : Message.of("console.rolledBackEmpty"),
                Style.WARN);
    }

    /** The next step starts a new table. */
    void restart() {
        ebb();
        wording = current.wording(main.display());
    }

    /** Shows a run that was worked out again: all of it for a program, and its last steps for a person. */
    void recomputed(Tail tail) {
        restart();
        if (isHolding || !options.show().includesSteps()) {
            return;
        }
        if (options.format().isForMachines()) {
            hasShownRun = true;
            again();
            return;
        }
        if (tail.earlier() > 0 && options.show() == Options.Show.ALL) {
            answer().say(Style.DIM, "console.tail", tail.earlier());
        }
        List<Step> steps = tail.steps();
        each(outlet -> steps.forEach(outlet.printerFor(wording)::fit));
        steps.forEach(this::step);
        hints();
    }

    private void again() {
        if (options.format() == OutputFormat.JSONL && hasShownRun) {
            each(outlet -> outlet.record(Text.of(JsonPrinter.RECOMPUTED)));
        }
        current.run().steps().forEach(this::step);
        hints();
    }

    /** Prints no steps until {@link #release}, because what is still to come may change them. */
    void hold() {
        isHolding = true;
    }

    void release() {
        if (isHolding && !printsRunsWhole()) {
            isHolding = false;
            restart();
            again();
        }
    }

    /** A run is over: the replay has ended, or another run is about to start. */
    void endRun() {
        release();
        if (printsRunsWhole() && options.show().includesSteps()) {
            isHolding = false;
            again();
            isHolding = true;
        }
        hasShownRun = false;
        hinted.clear();
    }

    /** These formats have no way to take a row back. */
    private boolean printsRunsWhole() {
        return options.isReplay() && (options.format() == OutputFormat.CLASSIC || options.format() == OutputFormat.CSV);
    }

    Answer answer() {
        ebb();
        endBlock();
        return new Answer(current.wording(main.display()), line -> each(outlet -> outlet.answer(line)));
    }

    Answer narration() {
        ebb();
        return new Answer(current.wording(main.display()), line -> each(outlet -> outlet.narration(line)));
    }

    /** A diagnostic. It is wrapped for a person, and stays one line in a log. */
    void note(Message message, Style style) {
        String text = options.messages().say(message);
        Display display = main.display();
        if (throttle == null) {
            display.err(Text.of(text, style));
        } else if (throttle.admitsNote()) {
            Prose.wrap(new Text(), text, style, 2, display.width(), display::err);
        }
        if (echo != null && style == Style.BAD) {
            echo.display().refusal(Text.of(text));
        } else if (echo != null) {
            echo.display().err(Text.of(text));
        }
    }

    void progress(String text) {
        main.display().progress(text);
    }

    void answerTo(@Nullable FormattedOutput client) {
        echo = client;
    }

    void flush() {
        if (throttle != null && throttle.hasEbbed()) {
            ebb();
        }
        progress(
                throttle == null || throttle.skipped() == 0
                        ? ""
                        : options.messages().say("console.flooding", throttle.skipped()));
        main.flush();
        if (main.display().width() != wording.width()) {
            restart();
        }
    }

    /** Says what a flood kept off the screen, and shows where it ended. */
    void ebb() {
        if (throttle != null && throttle.isOn()) {
            if (throttle.skippedNotes() > 0) {
                new Answer(wording, main::answer).say(Style.BAD, "console.floodedNotes", throttle.skippedNotes());
            }
            long skipped = throttle.skipped();
            List<Step> last = throttle.drain();
            if (skipped > last.size()) {
                new Answer(wording, main::answer).say(Style.WARN, "console.flooded", skipped - last.size());
            }
            last.forEach(step -> main.step(step, wording));
            hints();
        }
    }

    Display display() {
        return main.display();
    }

    /** Does something without showing any of it. */
    void unseen(Runnable work) {
        isUnseen = true;
        try {
            work.run();
        } finally {
            isUnseen = false;
        }
    }

    void endBlock() {
        each(FormattedOutput::endBlock);
    }

    void joinNext() {
        each(FormattedOutput::joinNext);
    }

    private void each(Consumer<FormattedOutput> action) {
        if (isUnseen) {
            return;
        }
        action.accept(main);
        if (echo != null) {
            action.accept(echo);
        }
    }
}
