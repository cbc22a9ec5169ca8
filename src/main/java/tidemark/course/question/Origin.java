package tidemark.course.question;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import tidemark.run.Run;
import tidemark.text.Messages;

/**
 * Where a question is from, and what leads up to it there. Each reader gets that in their own language.
 *
 * @param label for the record, such as "07-late-data page 3"
 * @param narration of the run that the question is about, since what was said of one run does not hold of another
 */
public record Origin(
        String label, Function<Messages, String> title, BiFunction<Run, Messages, List<String>> narration) {
    public static Origin withoutNarration(String label, Function<Messages, String> title) {
        return new Origin(label, title, (run, messages) -> List.of());
    }
}
