package tidemark.course.question;

import static tidemark.engine.Setting.GENERATOR;
import static tidemark.engine.Setting.IDLENESS;
import static tidemark.engine.Setting.MAX_OUT_OF_ORDERNESS;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tidemark.answer.Answer;
import tidemark.data.Times;
import tidemark.engine.Input;
import tidemark.engine.Settings;
import tidemark.engine.limit.Rejection;
import tidemark.flink.BriefCode;
import tidemark.run.Replay;
import tidemark.run.Run;
import tidemark.script.Command;
import tidemark.script.Line;
import tidemark.script.LineReader;
import tidemark.script.ScriptWriter;
import tidemark.script.SettingSyntax;
import tidemark.text.Durations;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Spaces;
import tidemark.text.Style;
import tidemark.text.Text;
import tidemark.text.ZonedTimes;

/**
 * What is asked, before any run is looked at.
 *
 * @param english the author's own wording, if any, and after it any choices, each behind {@code ||}; {@code chinese} likewise
 * @param nextLines the next input as it is written, after any {@code clock} lines; none if it is not known yet
 * @param isInCode whether Flink's code stands in the place of the settings
 */
public record Ask(QuestionKind kind, String english, String chinese, List<String> nextLines, boolean isInCode) {
    private static final String BETWEEN_CHOICES = "\\s*\\|\\|\\s*";
    private static final String RIGHT = "*";
    private static final Pattern KIND_AND_REST = Pattern.compile("(?s)([a-zA-Z]+)(?:\\s*[:：](.*)|\\s+(.+))?");

    public static Ask of(QuestionKind kind) {
        return new Ask(kind, "", "", List.of(), false);
    }

    /** What follows {@code ask}: a kind, {@code KIND: TEXT}, a kind and an input, or one's own words for {@code fires}. */
    public static Ask parse(String text, Predicate<String> isInput) {
        Matcher parts = KIND_AND_REST.matcher(text);
        QuestionKind kind = parts.matches() ? QuestionKind.named(parts.group(1)).orElse(null) : null;
        String withoutColon = kind == null ? null : parts.group(3);
        if (kind != null && withoutColon != null && isInput.test(withoutColon)) {
            return of(kind).before(List.of(withoutColon));
        }
        // In "watermark What will it be?" the colon was forgotten, but "Window 2 is full. Does it fire?" is one
        // wording.
        if (kind == null || (withoutColon != null && !text.matches("(?s)[a-z]+\\s+[^a-z].*"))) {
            return of(QuestionKind.FIRES).worded(text, "");
        }
        return of(kind).worded(
                        Spaces.strip(Objects.requireNonNullElse(withoutColon, Objects.toString(parts.group(2), ""))),
                        "");
    }

    /** Whether it was taken for a yes or no, though it starts as if a kind were meant. */
    public boolean mayBeMisread() {
        Matcher parts = KIND_AND_REST.matcher(english);
        return kind == QuestionKind.FIRES
                && parts.matches()
                && (parts.group(2) != null || QuestionKind.named(parts.group(1)).isPresent());
    }

    public Ask worded(String inEnglish, String inChinese) {
        return new Ask(kind, inEnglish, inChinese, nextLines, isInCode);
    }

    public Ask inCode() {
        return new Ask(kind, english, chinese, nextLines, true);
    }

    private static List<String> choicesIn(String wording) {
        return Stream.of(wording.split(BETWEEN_CHOICES)).skip(1).toList();
    }

    /** The author's choices, or those of a question about a stuck job. */
    List<String> choices(Messages messages) {
        if (kind == QuestionKind.STUCK) {
            return StuckCause.ALL.stream()
                    .map(cause -> messages.say("question.cause." + cause.name()))
                    .toList();
        }
        boolean isTranslated = messages.isChinese()
                && choicesIn(chinese).size() == choicesIn(english).size();
        return choicesIn(isTranslated ? chinese : english).stream()
                .map(each -> each.replaceFirst("^\\*\\s*", ""))
                .toList();
    }

    /** Those that the author has starred. */
    List<Guess> starred() {
        List<String> choices = choicesIn(english);
        return IntStream.range(0, choices.size())
                .filter(at -> choices.get(at).startsWith(RIGHT))
                .mapToObj(Guess::of)
                .toList();
    }

    /** What an answer looks like. */
    public String form(Messages messages) {
        return kind.isLettered() ? String.join("  ", lettered(messages)) : kind.form(messages);
    }

    private List<String> lettered(Messages messages) {
        List<String> choices = choices(messages);
        return IntStream.range(0, choices.size())
                .mapToObj(at -> messages.say("question.choice", Character.toString('A' + at), choices.get(at)))
                .toList();
    }

    /** With what an answer looks like. No choice is broken across lines. */
    public void print(Situation situation, Answer out, Style style) {
        Messages messages = out.wording().messages();
        if (kind.isLettered()) {
            out.prose(text(situation, messages), style, 0).parts(lettered(messages), "    ", style);
        } else {
            out.prose(withForm(situation, messages), style, 0);
        }
    }

    /** The settings, or the code in their place. A question that asks for the code has neither. */
    public List<String> setup(Situation situation, Messages messages) {
        if (kind == QuestionKind.STRATEGY) {
            return List.of();
        }
        return isInCode
                ? BriefCode.of(situation.settings())
                : List.of(String.join(" · ", situation.wording(messages).settingsInBrief()));
    }

    /** The steps, for someone who cannot see the console. */
    public List<Text> table(Situation situation, Messages messages) {
        List<Text> table = situation.table(messages);
        if (!hasOwnTable()) {
            return table;
        }
        Stream<Text> steps = table.stream()
                .dropWhile(line -> !line.toString().strip().startsWith("#"))
                // Below a row stand its reasons, which are what these two ask for.
                .filter(line -> (kind != QuestionKind.STUCK && kind != QuestionKind.STRATEGY)
                        || line.toString().matches(" {0,4}[#\\d].*"));
        return Stream.concat(setup(situation, messages).stream().map(line -> Text.of(line, Style.CODE)), steps)
                .toList();
    }

    /** Whether the console's own table would give something away. */
    public boolean hasOwnTable() {
        return isInCode || kind == QuestionKind.STRATEGY || kind == QuestionKind.STUCK;
    }

    public Ask inChinese(String text) {
        return worded(english, text);
    }

    public Ask before(List<String> lines) {
        return new Ask(kind, english, chinese, lines, isInCode);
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
        String question = ownWording(messages).orElseGet(() -> usualWording(situation, messages));
        Settings settings = situation.settings();
        if (kind.turnsOnGenerator() && settings.strategy().followsEvents() && !settings.isSql() && !isInCode) {
            question = messages.say(
                    settings.isDefault(GENERATOR) ? "question.underClassic" : "question.underBuiltIn", question);
        }
        if (kind.isLettered() || kind == QuestionKind.STRATEGY) {
            return question;
        }
        if (!kind.isAboutNextInput() || nextLines.isEmpty()) {
            return messages.say(kind.isAboutNextInput() ? "question.predictAny" : "question.predict", question);
        }
        String time =
                situation.next() instanceof Input.Event event && event.time().isRaw()
                        ? " (" + situation.wording(messages).time(event.time()) + ")"
                        : "";
        return messages.say("question.next", "`" + nextLines.get(nextLines.size() - 1) + "`" + time, question);
    }

    private Optional<String> ownWording(Messages messages) {
        String own = messages.isChinese() && !chinese.isEmpty() ? chinese : english;
        return Optional.of(own.replaceFirst("(?s)" + BETWEEN_CHOICES + ".*", ""))
                .filter(words -> !words.isEmpty());
    }

    private String usualWording(Situation situation, Messages messages) {
        Settings settings = situation.settings();
        if (kind == QuestionKind.FIRES && situation.whole().hasTimers()) {
            return messages.say("question.askTimerFires");
        }
        if (kind == QuestionKind.WINDOW && settings.windowRules().overlaps()) {
            return messages.say("question.askAnyWindow");
        }
        if (kind == QuestionKind.STRATEGY) {
            String key = settings.isDefault(IDLENESS) ? "question.askStrategy" : "question.askIdleStrategy";
            return messages.say(
                    key,
                    Durations.format(settings.get(MAX_OUT_OF_ORDERNESS)),
                    SettingSyntax.of(IDLENESS).valueIn(settings));
        }
        return messages.say("question.ask." + kind.name());
    }

    /** And what an answer looks like. */
    public String withForm(Situation situation, Messages messages) {
        return messages.say(
                kind.isLettered() ? "question.withChoices" : "question.withForm",
                text(situation, messages),
                form(messages));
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
                    run = new Run(
                            run.settings(),
                            run.journal(),
                            run.start(),
                            Math.max(run.now(), clock),
                            false,
                            run.budget());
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
