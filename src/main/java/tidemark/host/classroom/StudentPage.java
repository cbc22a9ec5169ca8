package tidemark.host.classroom;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tidemark.answer.Wording;
import tidemark.course.question.Asked;
import tidemark.engine.Placement;
import tidemark.engine.Step;
import tidemark.host.record.AnswerLog;
import tidemark.host.record.Student;
import tidemark.table.Cells;
import tidemark.table.Remarks;
import tidemark.text.Json;
import tidemark.text.Language;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Spaces;
import tidemark.text.Text;

/** All that a student's phone can do and see: the open question, and that student's own answer and result. */
public final class StudentPage {
    private static final int FIRINGS_LISTED = 4;
    private static final Messages ENGLISH = new Messages(Language.EN);
    private static final Messages CHINESE = new Messages(Language.ZH);

    private final Supplier<Optional<Meeting>> meeting;
    private final AnswerLog log;
    private final Map<Messages, Json> questions = new HashMap<>();
    private final Map<String, Integer> choices = new HashMap<>();
    private int cachedSerial;

    StudentPage(Supplier<Optional<Meeting>> meeting, AnswerLog log) {
        this.meeting = meeting;
        this.log = log;
    }

    /**
     * Does what the fields ask for, and returns how things then stand for that student. With {@code name} they join,
     * and with {@code answer} they answer the question {@code serial}; otherwise {@code key} says who they are.
     */
    public Json handle(String address, Map<String, String> fields) {
        Messages messages = messagesFor(fields.getOrDefault("lang", ""));
        Meeting open = meeting.get().orElse(null);
        String key = fields.getOrDefault("key", "");
        var reply = Json.of("open", open != null);
        if (open == null) {
            return reply.and("notice", farewell(key, messages));
        }
        Student student = open.withKey(key).orElse(null);
        try {
            if (student == null && fields.containsKey("name")) {
                student = open.join(address, fields.getOrDefault("code", ""), fields.get("name"));
            } else if (student != null && fields.containsKey("answer")) {
                reply.and("receipt", answer(open, student, fields, messages));
            }
        } catch (Refusal refusal) {
            reply.and("error", messages.say(refusal.reason()));
        }
        if (student == null && open.record.withKey(key).isPresent()) {
            reply.and("notice", messages.say(new Refusal("removed").reason()));
        }
        return student == null ? reply : withState(reply, open, student, messages);
    }

    private String farewell(String key, Messages messages) {
        return log.lastClass()
                .flatMap(last -> last.withKey(key)
                        .filter(student -> !student.isRemoved())
                        .map(student -> messages.say("class.over", new Scores(last).of(student, messages))))
                .orElseGet(() -> messages.say(new Refusal("noClassYet").reason()));
    }

    /** Each phone has its own language, whatever the console's is. */
    public static Messages messagesFor(String language) {
        return language.startsWith("zh") ? CHINESE : ENGLISH;
    }

    /** A phone that was locked may still show the question before. One that missed a receipt sends its answer again. */
    private static String answer(Meeting open, Student student, Map<String, String> fields, Messages messages) {
        String answer = fields.getOrDefault("answer", "");
        String number = fields.getOrDefault("serial", "");
        int serial = number.matches("\\d{1,9}") ? Integer.parseInt(number) : 0;
        if (open.question().filter(question -> question.serial() == serial).isEmpty()) {
            if (open.answerOf(student, serial).equals(Spaces.strip(answer))) {
                return "";
            }
            throw new Refusal("questionOver");
        }
        if (open.lines.count(student.key()) > 0) {
            throw new Refusal("tooFast");
        }
        return open.answer(student, answer, messages);
    }

    private Json withState(Json reply, Meeting open, Student student, Messages messages) {
        reply.and("name", open.record.nameOf(student)).and("key", student.key()).and("given", "");
        NumberedQuestion numbered = open.question().orElse(null);
        if (numbered == null) {
            reply.and("score", new Scores(open.record).of(student, messages));
        } else {
            withQuestion(reply, numbered, open.answerOf(student, numbered.serial()), messages);
            reply.andIfAny("notice", open.isRepeat() ? messages.say("class.repeat") : null);
        }
        return reply.andIfAny("result", lastResult(open, student, messages));
    }

    /** A thousand phones ask every second, so what they have in common is worked out once. */
    private void withQuestion(Json reply, NumberedQuestion numbered, String given, Messages messages) {
        if (numbered.serial() != cachedSerial) {
            cachedSerial = numbered.serial();
            questions.clear();
            choices.clear();
        }
        reply.and("question", questions.computeIfAbsent(messages, unused -> question(numbered, messages)));
        reply.and("given", given).and("chosen", choices.computeIfAbsent(given, numbered.asked()::choiceOf));
    }

    /** What has become of the student's last answer, or else of the last question that was closed. */
    private static @Nullable Json lastResult(Meeting open, Student student, Messages messages) {
        for (NumberedQuestion numbered : open.withdrawn.descendingMap().values()) {
            String given = open.answerOf(student, numbered.serial());
            if (!given.isEmpty()) {
                return result(numbered, given, messages.say("class.withdrawn"), messages)
                        .and("right", null);
            }
        }
        Results results = open.results;
        if (results == null || results.serial() == student.since()) {
            return null;
        }
        String given = open.answerOf(student, results.serial());
        return result(results.numbered(), given, results.feedbackFor(student, messages), messages)
                .and("right", results.wasRight(student).orElse(null));
    }

    private static Json result(NumberedQuestion numbered, String given, String text, Messages messages) {
        return Json.of("serial", numbered.serial())
                .and("question", Text.printable(numbered.asked().text(messages)))
                .and("given", given.isEmpty() ? "" : Text.printable(messages.say("class.youSaid", given)))
                .and("text", Text.printable(text));
    }

    private static Json question(NumberedQuestion numbered, Messages messages) {
        Asked asked = numbered.asked();
        Wording wording = asked.situation().wording(messages);
        var rows = new ArrayList<List<String>>();
        for (Step step : asked.situation().lastSteps()) {
            List<String> cells =
                    Cells.of(wording, step).stream().map(Text::printable).toList();
            rows.add(List.of(cells.get(1), cells.get(2), cells.get(4)));
            Placement event = step.placement();
            if (event != null
                    && !event.isFiltered()
                    && (event.isLost() || wording.settings().windowRules().merges())) {
                String span = wording.span(event.last().window());
                rows.add(List.of(event.isLost() ? Remarks.fate(wording, event) : span));
            }
            new Remarks(wording, step).timers().forEach(words -> rows.add(List.of(words)));
            step.fired().stream()
                    .limit(FIRINGS_LISTED)
                    .forEach(firing -> rows.add(List.of(Text.printable(Remarks.label(wording, firing) + " "
                            + firing.key() + " " + wording.span(firing.window())))));
        }
        return Json.of("serial", numbered.serial())
                .and("settings", Text.printable(String.join(" ", asked.ask().setup(asked.situation(), messages))))
                .and("rows", rows)
                .and("text", Text.printable(asked.text(messages)))
                .and("form", asked.ask().kind().form(messages))
                .and("choices", asked.choices(messages));
    }
}
