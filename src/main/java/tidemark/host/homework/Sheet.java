package tidemark.host.homework;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tidemark.answer.Answer;
import tidemark.answer.Wording;
import tidemark.course.question.Feedback;
import tidemark.course.question.Question;
import tidemark.host.record.Person;
import tidemark.host.record.Roster;
import tidemark.text.Messages;
import tidemark.text.Style;
import tidemark.text.Text;

/**
 * One student's homework.
 *
 * @param file its name without ".txt", which is the student's as far as a file's can be
 * @param code by which it is known again, whatever the file is called by then
 */
record Sheet(Person student, String file, String code, List<Question> questions) {
    static final int CODE_LENGTH = 10;
    private static final int LONGEST_FILE_NAME = 60;

    /** One who has a namesake has their id in front. */
    static String fileFor(Person student, Roster everyone) {
        boolean needsId = !student.id().isEmpty() && everyone.hasNamesakeOf(student);
        return fileFor(needsId ? student.id() + "-" + student.name() : student.name());
    }

    /** No such name leads out of a folder, hides, or means a device to Windows. */
    static String fileFor(String name) {
        String safe = name.replaceAll("[\\p{C}/\\\\:*?\"<>|]", "_")
                .replaceFirst("^[-.~ ]", "_")
                .replaceFirst("[. ]$", "_");
        safe = safe.substring(
                0, safe.offsetByCodePoints(0, Math.min(LONGEST_FILE_NAME, safe.codePointCount(0, safe.length()))));
        return safe.matches("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?") ? "_" + safe : safe;
    }

    /** A sheet keeps the name that it was handed out under, but its feedback has the id once a namesake has come. */
    String feedbackFile(Roster everyone) {
        return file.equals(fileFor(student.name())) ? fileFor(student, everyone) : file;
    }

    /** {@link ReturnedSheet} looks for the words before the name, the code and the answers. */
    String text(Messages messages) {
        return page(messages, out -> {
            out.line(Text.of(messages.say("homework.sheet", code))).blank().say("homework.instructions");
            for (int number = 1; number <= questions.size(); number++) {
                pose(number, questions, out);
                out.line(Text.of(messages.say("homework.answer", number)));
            }
        });
    }

    String feedback(Marked marked, Messages messages) {
        return page(messages, out -> {
            out.say("question.score", marked.score(), questions.size());
            for (int number = 1; number <= questions.size(); number++) {
                pose(number, List.of(), out);
                var feedback = new Feedback(questions.get(number - 1), messages);
                String written = marked.written().get(number - 1);
                Optional<Question.Mark> mark = marked.marks().get(number - 1);
                String wrote = mark.isEmpty() ? "homework.wroteUnreadable" : "homework.wrote";
                out.say(written.isEmpty() ? "homework.wroteNothing" : wrote, Text.clip(written, 300));
                Optional.ofNullable(marked.reasons().get(number))
                        .ifPresent(reason -> out.prose(messages.say(reason), Style.PLAIN, 0));
                out.prose(mark.map(feedback::on).orElseGet(feedback::reveal), Style.PLAIN, 0);
            }
        });
    }

    private String page(Messages messages, Consumer<Answer> body) {
        // Without a byte-order mark, Notepad may save it in the system's code page.
        var text = new StringBuilder("\ufeff");
        Wording wording = questions.get(0).situation().wording(messages);
        var out = new Answer(wording, line -> text.append(line).append('\n'));
        body.accept(out.say("homework.title").line(Text.of(messages.say("homework.name", student))));
        return text.toString();
    }

    private void pose(int number, List<Question> open, Answer out) {
        SheetQuestions.card(
                        questions.get(number - 1), number, open, out.wording().messages())
                .print(out.blank());
    }
}
