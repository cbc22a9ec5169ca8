package tidemark.course.question;

import static tidemark.engine.Setting.LATE;
import static tidemark.engine.Setting.WINDOW;
import static tidemark.engine.Setting.ZONE;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tidemark.course.code.StrategyReader;
import tidemark.data.ReadContext;
import tidemark.data.Times;
import tidemark.engine.Placement;
import tidemark.engine.Setting;
import tidemark.engine.Settings;
import tidemark.engine.time.Watermark;
import tidemark.engine.window.TimeWindow;
import tidemark.text.Durations;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Spaces;

/** Reads an answer generously: in either language and any letter case, and with a remark after it. Only code is read strictly. */
record GuessReader(Ask ask, Situation situation) {
    static final int LONGEST = 300;

    private static final Pattern OPENING = Pattern.compile(
            "(?:(?:answer|i think|i guess|it is|it's|it was|it will be|it gets|it goes|it|to|the|is|will be|at|fires(?= \\w)|fate|watermark|window|earliest|bound|maxoutoforderness)\\b|fires?[:?](?=\\s*\\w)|答案?|我觉得|我认为|应该|水位线|窗口|最大乱序时间|它|[是为](?=\\s*[^\\s,.!。的因不])|[\\s:=`*\"'“「]+(?<!:(?=\\d\\d(?![:\\d]))))*");

    /** What may follow an answer. Not what takes it back, offers another, or goes on calculating. */
    private static final Pattern REMARK = Pattern.compile(
            "(?s)(?!\\s*(?:-+>|=>|→|\\?\\s*\\p{L})|[\\s,;、'。]+\\d{1,3}(?![\\d:])|[\\s,?/]*(?:or\\b(?! (?:later|after|more)\\b)|idea|clue|answer|或|还是)|[\\s,]+(?:yes|no|accepted|dropped|side[-_ ]?output)[.!?]?$|\\s*/\\s*[^/]|[\\s,]*(?:[-+]\\s*\\d|[减加]|minus|plus)|[.:]\\d)(?:[^\\p{L}\\p{N}]|因为|吧|了|$).*");

    private static final Pattern REMARK_ON_CODE = Pattern.compile("//|--|[,;，；。]");

    private static final Map<String, Guess> YES_OR_NO = Map.of(
            "y|yes|yeah|yep|true|fires?|fired|是的?|对|有|要|能|会(?:触发)?的?|触发(?:了|的)?|[√✓✔✅]\ufe0f?", Guess.YES,
            "n|no|nope|false|none|nothing|does(?:n't| not)(?: fire)?|(?:won't|will not)(?: fire)?|not fired|否|不是?|不能|没有?(?:触发)?|不会?触发的?|不会的?|未触发|无|[×✗✘❌]",
                    Guess.NO);
    private static final Map<String, Guess> FATES = Map.of(
            "accept(?:ed)?|kept|keep|counted|late,? but allowed|allowed|进入了?窗口|迟到,?但(?:在允许范围内|被允许)|会?被?(?:接收|接受|保留)",
                    Guess.of(Placement.Fate.ACCEPTED),
            "drop(?:p?ed|s)?|discard(?:ed)?|lost|会?被?(?:丢弃|丢掉|丢失|丢)", Guess.of(Placement.Fate.DROPPED),
            "(?:(?:(?:sent|kept|dropped|goes) )?(?:in|to|into) (?:the )?)?side(?:[-_ ]?output)?|(?:进入了?)?(?:侧|旁路)输出流?",
                    Guess.of(Placement.Fate.SIDE_OUTPUT));
    private static final Pattern DENIAL = Pattern.compile("(?:not|isn't|won't be|will not be) (.+)|(?:不|没有?|未)(.+)");

    /** Both ask for the least that will do. */
    private static final Pattern AT_LEAST = Pattern.compile("at least|no earlier than|>=|≥|至少|最早|最少");

    /** The event that has the time, as it would be typed. */
    private static final Pattern EVENT_KEY = Pattern.compile("(?:@\\d+ )?(?!(?:no|not|yes)\\b)[a-z]\\w*, ?(?=\\d)");

    private static final Map<String, Guess> NO_TIME = Map.of(
            "none|no watermark|无|还?没有(?:水位线)?", Guess.of(Watermark.NONE.time()),
            "end(?: of time)?|无穷大", Guess.of(Watermark.END.time()));

    private static final Pattern RESULT = Pattern.compile("(?<=.)(?:=|->|\\b(?:so|gives|makes)\\b|所以|等于|得到?)");
    private static final Pattern SPAN =
            Pattern.compile("[\\[(【]?(.+?)\\s*(?:,|~|–|—| - | to |至|到|-(?=\\d*:|\\d\\d$))\\s*(.+?)[)\\]】]?");
    private static final Pattern SECONDS = Pattern.compile(":?([0-5]?\\d(?:\\.\\d{1,3})?) ?(?:s|秒)?");
    private static final Pattern OTHER_DAY = Pattern.compile("([-+]\\d{1,5})d (.+)");
    private static final Pattern TIME_OF_DAY = Pattern.compile("\\d\\d?:.*");
    /** "4s 2ms" is one duration, and "4s, 6s" is not 10s. */
    private static final Pattern TWO_DURATIONS = Pattern.compile("[a-z秒](?:,| and) ?\\d|\\d ?(m?s|秒).*\\d ?\\1");

    private static final long MINUTE = 60_000;
    private static final long DAY = 86_400_000;

    Optional<Guess> read(String text) {
        return read(text, Guess.of(situation.time()), true);
    }

    /** A time that leaves out its day or its minute is taken to be the nearest to this answer. */
    Optional<Guess> read(String text, Guess near) {
        return read(text, near, true);
    }

    /** Whether it is an answer and nothing more, so that it cannot be meant as anything else. */
    boolean isJustAnAnswer(String text) {
        return read(text, Guess.of(situation.time()), false).isPresent() || isCode(text);
    }

    /** Why a text that cannot be read costs no try. */
    Refusal refusal(String text, Messages messages) {
        Optional<Refusal> ofCode =
                isCode(text) ? Strategies.refusalOf(text, situation.settings(), ask.hasGivens()) : Optional.empty();
        return ofCode.orElseGet(() -> new Refusal("answer", ask.kind().form(messages)));
    }

    private boolean isCode(String text) {
        return ask.kind() == QuestionKind.STRATEGY && StrategyReader.isAttempt(text);
    }

    private Optional<Guess> read(String typed, Guess near, boolean allowsRemark) {
        if (ask.kind() == QuestionKind.STRATEGY) {
            return code(typed).or(() -> ask.hasGivens() ? Optional.empty() : codeBeforeRemark(typed));
        }
        if (ask.kind().isLettered()) {
            return allowsRemark ? LetteredAnswer.to(ask).read(typed) : LetteredAnswer.letterAlone(typed);
        }
        String text = Spaces.strip(Spaces.plain(typed)).toLowerCase(Locale.ROOT).replace('’', '\'');
        text = text.substring(0, Math.min(LONGEST, text.length()));
        // An input method has its own full stop, and much of the world writes a comma there.
        text = text.replaceAll("(?<=\\d)。(?=\\d)|(?<=:\\d\\d)(,|\\. )(?=\\d{3}(?![\\d:]))", ".")
                .replaceAll("[–—](?= ?\\d+ ?m?s)", "-");
        if (ask.kind() == QuestionKind.FATE && allowsRemark) {
            return ReasonedFate.in(text, part -> atStartOf(withoutOpening(part, true), near, true));
        }
        String rest = withoutOpening(text, allowsRemark);
        Optional<Guess> first = atStartOf(rest, near, allowsRemark);
        if (first.isPresent() || !allowsRemark) {
            return first;
        }
        // "10:00:07 - 2s = 10:00:05" is a sum with its result.
        Matcher result = RESULT.matcher(rest);
        return result.find() ? read(rest.substring(result.end()), near, true) : Optional.empty();
    }

    private Optional<Guess> code(String text) {
        return Refusal.unlessRefused(() -> Strategies.read(text, situation.settings(), ask.hasGivens()));
    }

    /** The sheets without givens said that a remark may follow any answer. More code is no remark. */
    private Optional<Guess> codeBeforeRemark(String text) {
        return REMARK_ON_CODE
                .matcher(text)
                .results()
                .filter(start -> !isCode(text.substring(start.start())))
                .flatMap(start -> code(text.substring(0, start.start())).stream())
                .findFirst();
    }

    private Optional<Guess> atStartOf(String rest, Guess near, boolean allowsRemark) {
        for (int end = Math.min(rest.length(), 80); end > 0; end--) {
            String remark = rest.substring(end);
            // In "10:00:30, 10:00:31 is in it" the second time is part of the remark.
            boolean isCutList =
                    remark.matches("\\s+\\p{L}.*") && rest.substring(0, end).matches("[^\\[(]*, .*");
            if (isCutList) {
                continue;
            }
            if (SecondAnswer.follows(rest.substring(0, end), remark, part -> readWhole(withoutEventKey(part), near))) {
                return Optional.empty();
            }
            if (allowsRemark ? REMARK.matcher(remark).matches() : remark.matches("[.。!]?")) {
                Optional<Guess> guess = readWhole(rest.substring(0, end), near);
                if (guess.isPresent()) {
                    return guess;
                }
            }
        }
        return Optional.empty();
    }

    private String withoutOpening(String text, boolean allowsEvent) {
        boolean isLeast = ask.kind() == QuestionKind.EARLIEST || ask.kind() == QuestionKind.BOUND;
        String rest = after(OPENING, isLeast ? AT_LEAST.matcher(text).replaceFirst("") : text);
        if (allowsEvent) {
            rest = withoutEventKey(rest);
        }
        // A window has brackets of its own.
        return ask.kind() == QuestionKind.WINDOW
                ? rest
                : rest.replaceFirst("^[(\\[【]\\s*([^)\\]】]*?)\\s*[)\\]】]", "$1 ")
                        .strip();
    }

    private String withoutEventKey(String text) {
        return ask.kind() == QuestionKind.EARLIEST ? after(EVENT_KEY, text) : text;
    }

    private static String after(Pattern start, String text) {
        Matcher found = start.matcher(text);
        return found.lookingAt() ? text.substring(found.end()) : text;
    }

    /** "Not dropped" says what does happen only where there are two fates. */
    private @Nullable Guess fate(String text) {
        Matcher denial = DENIAL.matcher(text);
        if (!denial.matches()) {
            return word(text, FATES);
        }
        Guess denied = word(Objects.requireNonNullElse(denial.group(1), denial.group(2)), FATES);
        if (denied == null
                || denied.fate() == Placement.Fate.SIDE_OUTPUT
                || situation.settings().get(LATE) != Setting.Late.DROP) {
            return null;
        }
        return Guess.of(denied.fate() == Placement.Fate.DROPPED ? Placement.Fate.ACCEPTED : Placement.Fate.DROPPED);
    }

    private Optional<Guess> readWhole(String text, Guess near) {
        var watermark = new Watermark(near.value());
        long around = watermark.isNone() || watermark.isEnd() ? situation.time() : near.value();
        return Refusal.unlessRefused(() -> switch (ask.kind()) {
            case FIRES -> word(text, YES_OR_NO);
            case FATE -> fate(text);
            case WATERMARK -> Objects.requireNonNullElseGet(word(text, NO_TIME), () -> Guess.of(time(text, around)));
            case EARLIEST -> Guess.of(time(text, around));
            case WINDOW -> window(text, around, near);
            case BOUND ->
                TWO_DURATIONS.matcher(text).find()
                        ? null
                        : Guess.of(Durations.parse(text.replaceFirst("^\\d{1,3}(\\.\\d+)?$", "$0s")));
            case COUNT ->
                text.matches("(count )?\\d{1,9}( events?| ?[条个])?")
                        ? Guess.of(Long.parseLong(text.replaceAll("\\D", "")))
                        : null;
            case STUCK, STRATEGY, CHOICE -> null;
        });
    }

    private static @Nullable Guess word(String text, Map<String, Guess> words) {
        return words.keySet().stream()
                .filter(text::matches)
                .findFirst()
                .map(words::get)
                .orElse(null);
    }

    private Guess window(String text, long around, Guess near) {
        Matcher span = SPAN.matcher(text);
        if (!span.matches()) {
            return Guess.of(time(text.replaceFirst("^[(\\[【](.*)[)\\]】]$", "$1"), around));
        }
        long start = time(span.group(1).strip(), around);
        long length = near.end().isPresent()
                ? near.end().getAsLong() - near.value()
                : situation.settings().get(WINDOW).size();
        return Guess.of(new TimeWindow(start, time(span.group(2), start + length)));
    }

    /** As an event takes it, or as the table shows it: {@code :22}, {@code -1d 23:59:51}. */
    private long time(String text, long around) {
        Matcher seconds = SECONDS.matcher(text);
        boolean hasRealDates = Math.abs(situation.time()) > DAY;
        if (seconds.matches() && (hasRealDates || !text.matches("\\d+"))) {
            return nearest(Durations.parse(seconds.group(1) + "s"), around, MINUTE);
        }
        if (hasRealDates && text.matches("[\\d.]{1,8}")) {
            throw new Refusal(Refusal.Kind.MISPLACED_FIELDS, "time");
        }
        Matcher otherDay = OTHER_DAY.matcher(text);
        long from = otherDay.matches()
                ? situation.time() + Long.parseLong(otherDay.group(1)) * DAY
                : TIME_OF_DAY.matcher(text).matches() ? around : situation.time();
        String plain = (otherDay.matches() ? otherDay.group(2) : text)
                .replaceAll("(?<=\\d)[点时分](?=\\d)", ":")
                .replaceFirst("(?<=:\\d\\d)秒$", "");
        long time = millis(plain, from, around);
        return TIME_OF_DAY.matcher(text).matches() && Math.abs(time - around) > DAY / 2
                ? nearest(time, around, DAY)
                : time;
    }

    /** On the night when an hour comes twice, a time in it is read by the clocks of the answer that is expected. */
    private long millis(String text, long from, long around) {
        Settings settings = situation.settings();
        try {
            return Times.millis(text, ReadContext.of(settings, from));
        } catch (Refusal ambiguous) {
            ZoneOffset offset = settings.get(ZONE).getRules().getOffset(Instant.ofEpochMilli(around));
            return Times.millis(text, ReadContext.of(settings.with(ZONE, offset), from));
        }
    }

    private static long nearest(long time, long around, long period) {
        return around + Math.floorMod(time - around + period / 2, period) - period / 2;
    }
}
