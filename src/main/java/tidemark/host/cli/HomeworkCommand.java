package tidemark.host.cli;

import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import tidemark.course.practice.Topic;
import tidemark.course.question.Question;
import tidemark.host.export.Rehearsal;
import tidemark.host.homework.Homework;
import tidemark.host.homework.Marking;
import tidemark.host.store.UserFiles;
import tidemark.text.Messages;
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
            lesson = Rehearsal.questionsOf(
                    arguments.value("--lesson", "", name -> name), arguments.options(null, Optional.empty()));
            if (lesson.isEmpty() || !topics.isEmpty() || questions != 0) {
                throw new Refusal("lessonHomework");
            }
        }
        int sheets =
                new Homework(topics, questions, seed).write(target, arguments.roster(), lesson, arguments.messages());
        streams.out(Text.of(
                arguments.messages().say(sheets == 0 ? "homework.noneNew" : "homework.written", sheets, folder)));
        streams.flush();
        return Main.FINE;
    }

    static int mark(Arguments arguments, StreamDisplay streams) {
        Messages messages = arguments.messages();
        var marking = new Marking(
                arguments.parameter().orElseThrow(), messages, note -> streams.err(Text.of(messages.say(note))));
        arguments.moreParameters().forEach(name -> marking.take(name, arguments.encoding()));
        marking.finish().stream().map(Text::of).forEach(streams::out);
        streams.flush();
        return marking.hasReadAll() ? Main.FINE : Main.REFUSED;
    }
}
