package tidemark.host.homework;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import tidemark.course.question.Mistake;
import tidemark.course.question.Question;
import tidemark.course.question.QuestionKind;
import tidemark.text.Message;

/**
 * One returned sheet, question by question. A blank or unreadable answer has no mark.
 *
 * @param reasons why code has none, by the question's number
 */
record Marked(List<String> written, List<Optional<Question.Mark>> marks, Map<Integer, Message> reasons) {

    /** Two answers to one question that do not agree are as good as an unreadable one. */
    static Marked of(Sheet sheet, ReturnedSheet returned) {
        var written = new ArrayList<String>();
        var marks = new ArrayList<Optional<Question.Mark>>();
        var reasons = new HashMap<Integer, Message>();
        for (Question question : sheet.questions()) {
            List<String> answers = returned.answers().getOrDefault(written.size() + 1, List.of());
            List<Optional<Question.Mark>> read = answers.stream()
                    .map(answer -> mark(question, answer))
                    .distinct()
                    .toList();
            written.add(String.join(" / ", answers));
            marks.add(read.size() == 1 ? read.get(0) : Optional.empty());
            if (read.size() > 1 && question.kind() == QuestionKind.STRATEGY) {
                reasons.put(marks.size(), Message.of("homework.twoCodes"));
            } else if (read.size() == 1 && read.get(0).isEmpty()) {
                question.whyNotJudged(answers.get(0)).ifPresent(reason -> reasons.put(marks.size(), reason));
            }
        }
        return new Marked(written, marks, reasons);
    }

    /** One that starts wrong and goes on to the right answer is the teacher's to judge. */
    private static Optional<Question.Mark> mark(Question question, String answer) {
        return question.mark(answer).filter(mark -> mark.isRight() || !question.isRightSomewhereIn(answer));
    }

    long readable() {
        return marks.stream().filter(Optional::isPresent).count();
    }

    long score() {
        return numbers(at -> marks.get(at).filter(Question.Mark::isRight).isPresent())
                .size();
    }

    List<Integer> blank() {
        return numbers(at -> written.get(at).isEmpty());
    }

    List<Integer> unreadable() {
        return numbers(at -> !written.get(at).isEmpty() && marks.get(at).isEmpty());
    }

    List<Integer> wrong() {
        return numbers(at -> marks.get(at).filter(mark -> !mark.isRight()).isPresent());
    }

    List<Mistake> mistakes() {
        var mistakes = new LinkedHashSet<Mistake>();
        marks.forEach(mark -> mark.flatMap(Question.Mark::mistake).ifPresent(mistakes::add));
        return List.copyOf(mistakes);
    }

    private List<Integer> numbers(IntPredicate test) {
        return IntStream.range(0, marks.size())
                .filter(test)
                .mapToObj(at -> at + 1)
                .toList();
    }
}
