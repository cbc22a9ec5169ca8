package tidemark.host.classroom;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tidemark.host.record.AnswerLog;
import tidemark.host.record.Student;
import tidemark.page.QuestionCard;
import tidemark.text.Json;
import tidemark.text.Language;
import tidemark.text.MarkedText;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Spaces;
import tidemark.text.Text;

/** All that a student's phone can do and see: the open question, and that student's own answer and result. */
public final class StudentPage {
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
            reply.andIfAny("notice", open.noticeFor(student).map(messages::say).orElse(null));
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
        reply.and(
                "question",
                questions.computeIfAbsent(
                        messages,
                        unused -> numbered.asked().card(messages).json().and("serial", numbered.serial())));
        reply.and("given", given).and("chosen", choices.computeIfAbsent(given, numbered.asked()::choiceOf));
    }

    /** What has become of the student's last answer, or else of the last question that was closed. */
    private static @Nullable Json lastResult(Meeting open, Student student, Messages messages) {
        for (NumberedQuestion numbered : open.withdrawn.descendingMap().values()) {
            String given = open.answerOf(student, numbered.serial());
            if (!given.isEmpty()) {
                return result(
                                numbered.serial(),
                                numbered.asked().card(messages),
                                given,
                                messages.say("class.withdrawn"),
                                messages)
                        .and("right", null);
            }
        }
        Results results = open.results;
        if (results == null || results.serial() == student.since()) {
            return null;
        }
        String given = open.answerOf(student, results.serial());
        return result(results.serial(), results.card(messages), given, results.feedbackFor(student, messages), messages)
                .and("right", results.wasRight(student).orElse(null));
    }

    private static Json result(int serial, QuestionCard card, String given, String text, Messages messages) {
        return Json.of("serial", serial)
                .and("card", card.json())
                .and("text", MarkedText.printableParts(text))
                .and("given", given.isEmpty() ? List.of() : youSaid(given, card, messages));
    }

    /** As marked text. What is written where there was nothing to choose may be code, whatever characters it has. */
    private static List<String> youSaid(String given, QuestionCard card, Messages messages) {
        return card.request().choices().isEmpty()
                ? List.of(messages.say("class.youSaid", ""), Text.printable(given))
                : List.of(Text.printable(messages.say("class.youSaid", given)));
    }
}
