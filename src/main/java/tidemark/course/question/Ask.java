package tidemark.course.question;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tidemark.data.Times;
import tidemark.engine.Input;
import tidemark.engine.limit.Rejection;
import tidemark.run.Replay;
import tidemark.run.Run;
import tidemark.script.Command;
import tidemark.script.Line;
import tidemark.script.LineReader;
import tidemark.script.ScriptWriter;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Spaces;
import tidemark.text.ZonedTimes;

/**
 * What is asked, before any run is looked at.
 *
 * @param english the author's own wording, if any; {@code chinese} likewise
 * @param nextLines the next input as it is written, after any {@code clock} lines; none if it is not known yet
 */
public record Ask(QuestionKind kind, String english, String chinese, List<String> nextLines) {
    private static final Pattern KIND_AND_REST = Pattern.compile("(?s)([a-zA-Z]+)(?:\\s*[:：](.*)|\\s+(.+))?");

    public static Ask of(QuestionKind kind) {
        return new Ask(kind, "", "", List.of());
    }

    /** What follows {@code ask}: a kind, {@code KIND: TEXT}, a kind and an input, or one's own words for {@code fires}. */
    public static Ask parse(String text, Predicate<String> isInput) {
        Matcher parts = KIND_AND_REST.matcher(text);
        QuestionKind kind = parts.matches() ? QuestionKind.named(parts.group(1)).orElse(null) : null;
        if (kind == null || (parts.group(3) != null && !isInput.test(parts.group(3)))) {
            return new Ask(QuestionKind.FIRES, text, "", List.of());
        }
        String own = parts.group(2) == null ? "" : Spaces.strip(parts.group(2));
        return new Ask(kind, own, "", Stream.ofNullable(parts.group(3)).toList());
    }

    public Ask inChinese(String text) {
        return new Ask(kind, english, text, nextLines);
    }

    public Ask before(List<String> lines) {
        return new Ask(kind, english, chinese, lines);
    }

    /** About an input that no script has spelled, in the words of the table. */
    public Ask before(Situation situation) {
        Input next = situation.next();
        ZonedTimes zoned = ZonedTimes.of(situation.settings());
        if (next instanceof Input.Event event) {
            String time = zoned.time(situation.time()).replace(".000", "");
            return before(List.of(ScriptWriter.prefix(event.partition()) + event.key() + "," + time));
        }
        if (next instanceof Input.Timer timer) {
            long time = situation.settings().millis(timer.time());
            return before(List.of("timer " + zoned.time(time).replace(".000", "")));
        }
        return before(next == null ? List.of() : List.of(ScriptWriter.line(next, situation.settings())));
    }

    /** The question in words. Nobody can predict from an epoch number, so that comes with its time of day. */
    public String text(Situation situation, Messages messages) {
        String own = english.isEmpty() || (messages.isChinese() && !chinese.isEmpty()) ? chinese : english;
        boolean isOwn = !own.isEmpty() && (messages.isChinese() || !english.isEmpty());
        boolean hasTimers = kind == QuestionKind.FIRES && situation.whole().hasTimers();
        boolean isOneOfMany =
                kind == QuestionKind.WINDOW && situation.settings().windowing().overlaps();
        String usual = hasTimers ? "question.askTimerFires" : "question.ask." + kind.name();
        String question = isOwn ? own : messages.say(isOneOfMany ? "question.askAnyWindow" : usual);
        if (!kind.isAboutNextInput() || nextLines.isEmpty()) {
            return messages.say(kind.isAboutNextInput() ? "question.predictAny" : "question.predict", question);
        }
        String time =
                situation.next() instanceof Input.Event event && event.time().isRaw()
                        ? " (" + situation.wording(messages).time(event.time()) + ")"
                        : "";
        return messages.say("question.next", "`" + nextLines.get(nextLines.size() - 1) + "`" + time, question);
    }

    /** And what an answer looks like. */
    public String withForm(Situation situation, Messages messages) {
        return messages.say("question.withForm", text(situation, messages), kind.form(messages));
    }

    /** The run with the next input, as far as the lines read in it. One that does not is reported when its turn comes. */
    public Situation in(Replay replay) {
        Run run = replay.run();
        Input next = null;
        try {
            for (String text : kind.isAboutNextInput() ? nextLines : List.<String>of()) {
                Line line = new LineReader(LineReader.Kind.PROMPT).read(text, replay.context());
                if (line instanceof Line.Call call && call.command() == Command.CLOCK) {
                    long clock = Times.millis(call.text(), replay.context().ofClock());
                    run = new Run(run.settings(), run.journal(), run.start(), Math.max(run.now(), clock), false);
                }
                next = line instanceof Line.ForEngine input && input.label() == null && input.arrival() == null
                        ? input.input()
                        : null;
            }
        } catch (Refusal | Rejection unread) {
            next = null;
        }
        return new Situation(run, next);
    }
}
