package tidemark.console;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import tidemark.engine.Step;

/** The last steps of a run, as many as suit a screen. */
final class Tail implements Consumer<Step> {
    private final Deque<Step> steps = new ArrayDeque<>();
    private final Options.Show show;
    private final int size;

    Tail(int size, Options.Show show) {
        this.size = size;
        this.show = show;
    }

    /** Leaves half the screen for firings, remarks and what follows. */
    static Tail forScreen(Display display, Options.Show show) {
        return new Tail(display.isLive() ? Math.max(10, display.height() / 2) : 40, show);
    }

    @Override
    public void accept(Step step) {
        if (show.includes(step)) {
            steps.add(step);
        }
        if (steps.size() > size) {
            steps.remove();
        }
    }

    /** How many inputs came before the first one here. */
    long earlier() {
        return steps.stream()
                .filter(Step::isNumbered)
                .mapToLong(step -> step.number() - 1L)
                .findFirst()
                .orElse(0);
    }

    List<Step> steps() {
        return List.copyOf(steps);
    }
}
