package tidemark.host.grades;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import tidemark.host.record.AnswerLog;
import tidemark.host.record.ClassRecord;
import tidemark.host.record.Opening;
import tidemark.text.Message;
import tidemark.text.Refusal;
import tidemark.text.Spaces;
import tidemark.text.Spelling;

/** A stored class, with its place in order of time. Every class has one, so no number shifts when another is left out. */
public record NumberedClass(int number, ClassRecord record) {
    public static List<NumberedClass> allIn(Path state) {
        List<ClassRecord> stored = AnswerLog.storedClasses(state);
        return IntStream.range(0, stored.size())
                .mapToObj(at -> new NumberedClass(at + 1, stored.get(at)))
                .toList();
    }

    /** Reads a list such as {@code 2,5}. */
    public static Set<Integer> numbersIn(String list, int classes) {
        var numbers = new TreeSet<Integer>();
        for (String item : Spaces.plain(list).split("[,、]", -1)) {
            numbers.add(Refusal.unlessRefused(() -> Spelling.number(item.strip(), 1, classes))
                    .orElseThrow(() -> new Refusal("noSuchClass", item.strip(), classes)));
        }
        return numbers;
    }

    boolean counts() {
        return !record.closed().isEmpty() && !record.students().isEmpty();
    }

    String title() {
        return "class " + number + ": " + when();
    }

    public Message summary(boolean isSkipped) {
        if (isSkipped) {
            return Message.of("homework.classSkipped", number, when());
        }
        return Message.of(
                "homework.class",
                number,
                when(),
                record.students().size(),
                record.closed().size());
    }

    /** One whose time was not noted goes by its code. */
    private String when() {
        Opening opening = record.opening();
        return opening.time().isEmpty() ? opening.code() : opening.time();
    }
}
