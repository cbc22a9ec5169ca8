package tidemark.host.cli;

import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tidemark.console.DryRun;
import tidemark.course.practice.Topic;
import tidemark.course.question.Question;
import tidemark.host.homework.Homework;
import tidemark.host.homework.Marking;
import tidemark.host.store.LocalFiles;
import tidemark.host.store.UserFiles;
import tidemark.text.Message;
import tidemark.text.Refusal;
import tidemark.text.Text;

/** {@code tidemark homework new} and {@code tidemark homework mark}. */
final class HomeworkCommand {
    private HomeworkCommand() {}

    static int create(Arguments arguments, StreamDisplay streams) {
        List<Topic> topics = arguments.has("--topics") ? arguments.value("--topics", "", Topic::allIn) : List.of();
        int questions =
                arguments.has("--questions") ? arguments.number("--questions", "", 1, Homework.MOST_QUESTIONS) : 0;
        // A seed that could be guessed would let a student work out the key.
        long seed = arguments.has("--seed")
                ? arguments.number("--seed", "", 0, Integer.MAX_VALUE)
                : new SecureRandom().nextLong();
        String folder = arguments.parameter().orElseThrow();
        var target = new UserFiles.Target(folder, arguments.has("--force"));

        List<Question> lesson = List.of();
        if (arguments.has("--lesson")) {
            lesson = DryRun.questionsOf(
                    arguments.value("--lesson", "", name -> name),
                    new LocalFiles(),
                    arguments.options(null, Optional.empty()));
            if (lesson.isEmpty() || !topics.isEmpty() || questions != 0) {
                throw new Refusal("lessonHomework");
            }
        }
        int sheets = new Homework(topics, questions, seed)
                .write(target, arguments.roster(), lesson, arguments.messages(), notes(arguments, streams));
        streams.out(Text.of(
                arguments.messages().say(sheets == 0 ? "homework.noneNew" : "homework.written", sheets, folder)));
        streams.flush();
        return Main.FINE;
    }

    static int mark(Arguments arguments, StreamDisplay streams) {
        Marking.Outcome outcome = Marking.run(
                arguments.parameter().orElseThrow(),
                arguments.moreParameters(),
                arguments.encoding(),
                arguments.messages(),
                notes(arguments, streams));
        outcome.lines().stream().map(Text::of).forEach(streams::out);
        streams.flush();
        return outcome.hasReadAll() ? Main.FINE : Main.REFUSED;
    }

    /** Each is shown at once, since one says why nothing else happens. */
    private static Consumer<Message> notes(Arguments arguments, StreamDisplay streams) {
        return note -> {
            streams.err(Text.of(arguments.messages().say(note)));
            streams.flush();
        };
    }
}
