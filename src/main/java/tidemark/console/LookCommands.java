package tidemark.console;

import java.util.List;
import tidemark.engine.Step;
import tidemark.script.Line;
import tidemark.script.Samples;
import tidemark.script.Spelling;
import tidemark.view.Answer;
import tidemark.view.HelpView;
import tidemark.view.OutputFormat;
import tidemark.view.RunView;
import tidemark.view.Style;

/** The commands that show the run and leave it as it is. */
final class LookCommands {
    private static final String ALL = "all";

    private final CurrentRun current;
    private final Screen screen;

    LookCommands(CurrentRun current, Screen screen) {
        this.current = current;
        this.screen = screen;
    }

    void table(Line.Call call) {
        List<String> words = call.words();
        int size = current.run().size();
        if (size == 0) {
            screen.answer().say("console.empty");
        } else if (words.isEmpty()) {
            Tail tail = Tail.forScreen(screen.display(), Options.Show.ALL);
            current.run().steps().forEach(tail);
            Answer answer = screen.answer();
            if (tail.earlier() > 0) {
                answer.say(Style.DIM, "console.tail", tail.earlier());
            }
            RunView.table(answer, tail.steps());
        } else if (words.equals(List.of(ALL))) {
            rows(1, size);
        } else if (words.size() <= 2) {
            int from = Spelling.number(words.get(0), 1, size);
            rows(
                    from,
                    words.size() == 1
                            ? from + RunView.SHORT_LIST
                            : Spelling.number(words.get(1), from, Integer.MAX_VALUE));
        } else {
            throw call.command().misuse();
        }
    }

    private void rows(int from, int to) {
        Answer answer = screen.answer();
        OutputFormat.Printer printer = OutputFormat.TABLE.printer(answer.wording());
        for (Step step : current.run().first(to).steps()) {
            if (step.number() >= from) {
                printer.print(step, answer::line);
            }
        }
    }

    void windows(Line.Call call) {
        int limit = limit(call);
        RunView.windows(screen.answer(), current.replay().engine(), limit);
    }

    void late(Line.Call call) {
        int limit = limit(call);
        RunView.late(screen.answer(), current.run(), limit);
    }

    void help(Line.Call call) {
        if (call.text().isEmpty()) {
            HelpView.overview(screen.answer());
        } else {
            HelpView.topic(screen.answer(), call.words().get(call.words().size() - 1));
        }
    }

    void samples() {
        Answer answer = screen.answer();
        HelpView.samples(answer, Samples.names());
        answer.say(Style.DIM, "console.samplesFooter");
    }

    static int limit(Line.Call call) {
        if (!call.text().isEmpty() && !call.text().equals(ALL)) {
            throw call.command().misuse();
        }
        return call.text().isEmpty() ? RunView.SHORT_LIST : Integer.MAX_VALUE;
    }
}
