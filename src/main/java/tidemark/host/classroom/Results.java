package tidemark.host.classroom;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tidemark.answer.Answer;
import tidemark.course.question.Feedback;
import tidemark.course.question.Guess;
import tidemark.course.question.Mistake;
import tidemark.course.question.Question;
import tidemark.host.record.AnswerRecord;
import tidemark.host.record.ClassRecord;
import tidemark.host.record.QuestionRecord;
import tidemark.host.record.Student;
import tidemark.page.ClassBoard;
import tidemark.page.QuestionCard;
import tidemark.text.MarkedText;
import tidemark.text.Messages;
import tidemark.text.Style;

/** How a class did on one question. */
final class Results {
    private static final int ANSWERS_LISTED = 5;
    private static final int BAR = 20;

    private final NumberedQuestion numbered;
    private final Question question;
    private final Map<String, Question.Mark> marks = new HashMap<>();
    private final Map<List<Object>, String> feedback = new HashMap<>();
    private final int students;
    private final boolean isRepeat;

    Results(NumberedQuestion numbered, ClassRecord record) {
        this.numbered = numbered;
        this.question = numbered.asked().question().orElseThrow();
        this.students = record.students().size();
        this.isRepeat = record.question(numbered.serial()).orElseThrow().state() == QuestionRecord.State.REPEATED;
        var byText = new HashMap<String, Optional<Question.Mark>>();
        for (AnswerRecord answer : record.studentsAnswersTo(numbered.serial())) {
            byText.computeIfAbsent(answer.text(), question::mark).ifPresent(mark -> marks.put(answer.identity(), mark));
        }
    }

    /** The right answer and the commonest others, with how many gave each. It names nobody. */
    List<ClassBoard.Bar> bars(Messages messages) {
        var counts = new TreeMap<Guess, Long>(Map.of(question.answer(), 0L));
        marks.values().forEach(mark -> counts.merge(mark.isRight() ? question.answer() : mark.guess(), 1L, Long::sum));
        var bars = new ArrayList<ClassBoard.Bar>();
        counts.forEach((guess, count) -> bars.add(
                new ClassBoard.Bar(question.spellMarked(guess, messages), count, guess.equals(question.answer()))));
        bars.sort(Comparator.comparing((ClassBoard.Bar bar) -> !bar.isRight()).thenComparing(bar -> -bar.count()));
        if (bars.size() > ANSWERS_LISTED) {
            List<ClassBoard.Bar> rest = bars.subList(ANSWERS_LISTED - 1, bars.size());
            long others = rest.stream().mapToLong(ClassBoard.Bar::count).sum();
            rest.clear();
            bars.add(new ClassBoard.Bar(messages.say("class.others"), others, false));
        }
        return bars;
    }

    String summary(Messages messages) {
        long right = marks.values().stream().filter(Question.Mark::isRight).count();
        return withWorth(messages.say("class.tally", marks.size(), students, right), messages);
    }

    private String withWorth(String words, Messages messages) {
        if (isRepeat) {
            return messages.say("class.withRepeat", words);
        }
        return marks.isEmpty() ? messages.say("class.withNoAnswers", words) : words;
    }

    /** Empty if nobody made a known one. */
    String commonestMistake(Messages messages) {
        var counts = new TreeMap<Mistake, Integer>();
        marks.values().forEach(mark -> mark.mistake().ifPresent(mistake -> counts.merge(mistake, 1, Integer::sum)));
        if (counts.isEmpty()) {
            return "";
        }
        var most = Collections.max(counts.entrySet(), Map.Entry.comparingByValue());
        String correction = new Feedback(question, messages).correction(most.getKey());
        return messages.say("class.commonest", most.getValue(), most.getKey().title(), correction);
    }

    void print(Answer answer) {
        Messages messages = answer.wording().messages();
        answer.prose(summary(messages), Style.BOLD, 0);
        var rows = new ArrayList<List<String>>();
        for (ClassBoard.Bar bar : bars(messages)) {
            String length = "#".repeat((int) Math.ceil((double) BAR * bar.count() / Math.max(1, marks.size())));
            String right = bar.isRight() ? " " + messages.say("class.rightBar") : "";
            rows.add(List.of(MarkedText.withoutMarks(bar.answer()), Long.toString(bar.count()), length + right));
        }
        answer.grid(rows, Style.GOOD);
        Optional.of(commonestMistake(messages))
                .filter(text -> !text.isEmpty())
                .ifPresent(text -> answer.prose(text, Style.WARN, 0));
    }

    /** The question with its answer and the working. */
    QuestionCard card(Messages messages) {
        return numbered.asked().card(messages).closedWith(feedbackOn(Optional.empty(), messages));
    }

    /** What one student is told. */
    String feedbackFor(Student student, Messages messages) {
        return feedbackOn(Optional.ofNullable(marks.get(student.identity())), messages);
    }

    private String feedbackOn(Optional<Question.Mark> mark, Messages messages) {
        return feedback.computeIfAbsent(List.of(mark, messages.isChinese()), unused -> {
            var words = new Feedback(question, messages);
            return withWorth(mark.map(words::on).orElseGet(words::reveal), messages);
        });
    }

    Optional<Boolean> wasRight(Student student) {
        return Optional.ofNullable(marks.get(student.identity())).map(Question.Mark::isRight);
    }

    NumberedQuestion numbered() {
        return numbered;
    }

    int serial() {
        return numbered.serial();
    }
}
