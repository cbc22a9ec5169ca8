package tidemark.edit;

import static tidemark.engine.Setting.UNIT;

import tidemark.run.CurrentRun;
import tidemark.screen.Screen;
import tidemark.script.Line;
import tidemark.script.Source;
import tidemark.text.Refusal;
import tidemark.text.Style;

/** {@code generate}. */
public record GenerateCommand(CurrentRun current, Screen screen, InputResolver resolver) {
    /** The tutorial's first event. */
    private static final long FIRST_TIME = 1_538_359_882_000L;

    public void run(Source source, Line.Call call) {
        StreamRecipe recipe = StreamRecipe.parse(call.text());
        if (current.engine().hasEnded()) {
            throw new Refusal("ended");
        }
        current.budget().checkMayHold((long) current.size() + recipe.count());
        long start = current.replay().tally().highest().orElse(FIRST_TIME - recipe.every()) + recipe.every();
        current.wholeOrNotAtAll(() -> recipe.generate(start, current.settings().get(UNIT), event -> {
            current.budget().checkCancelled();
            resolver.take(source, Line.ForEngine.of(event));
        }));
        screen.answer().say(Style.DIM, "console.generated", recipe.line());
    }
}
