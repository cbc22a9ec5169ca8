package tidemark.course.code;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tidemark.text.Message;

/**
 * Reads a strategy in SQL.
 *
 * <pre>
 * clause   = "WATERMARK FOR" column "AS" (time | "(" time ")")
 * time     = column {("-" | "+") "INTERVAL" interval}
 * interval = integer unit | "'2.5'" unit [precision] | "'0 00:02:01.500' DAY" [precision] "TO SECOND"
 * </pre>
 */
final class SqlReader {
    private static final long SECOND = 1_000;
    private static final long MINUTE = 60 * SECOND;
    private static final long HOUR = 60 * MINUTE;
    private static final long DAY = 24 * HOUR;
    private static final Map<String, Long> MILLIS =
            Map.of("MILLISECOND", 1L, "SECOND", SECOND, "MINUTE", MINUTE, "HOUR", HOUR, "DAY", DAY);

    private static final Pattern NAME = Pattern.compile("[a-zA-Z_]\\w{0,99}|`\\w{1,100}`");
    private static final Pattern INTEGER = Pattern.compile("\\d{1,6}");
    private static final Pattern AMOUNT = Pattern.compile("\\d{1,6}|(['\"])\\d{1,6}(?:\\.\\d{1,3})?\\1");
    private static final Pattern AMOUNT_WITH_UNIT = Pattern.compile("'\\d+ ?[a-zA-Z]+'");
    private static final Pattern DAY_AND_TIME =
            Pattern.compile("'(\\d{1,3}) ([01]\\d|2[0-3]):([0-5]\\d):([0-5]\\d(?:\\.\\d{1,3})?)'");
    private static final Pattern PRECISION = Pattern.compile("[1-3]");
    private static final int DEFAULT_PRECISION = 2;

    private final Tokens tokens;
    private @Nullable String column;

    SqlReader(Tokens tokens) {
        this.tokens = tokens;
    }

    WrittenStrategy read() {
        boolean isClause = tokens.take("WATERMARK");
        if (isClause) {
            tokens.expect("FOR");
            column();
            tokens.expect("AS");
        } else if (!tokens.peek(1).matches("[-+]")) {
            throw tokens.notUnderstood();
        }
        boolean hasBrackets = tokens.take("(");
        long lag = lag();
        if (hasBrackets) {
            tokens.expect(")");
        }
        tokens.expectEnd();
        if (lag < 0) {
            tokens.note(Flaw.AHEAD);
        }
        if (!isClause && tokens.flawed().isEmpty()) {
            throw Tokens.notJudged(Message.of("code.noClause"));
        }
        return tokens.flawed().orElse(new WrittenStrategy.InSql(lag));
    }

    /** Unlike a keyword, a name has to be in the right case. */
    private void column() {
        if (tokens.sees("AS") || tokens.sees("INTERVAL")) {
            throw tokens.notUnderstood();
        }
        String written = tokens.next(NAME);
        if (ReservedWords.has(written)) {
            throw Tokens.notJudged(Message.of("code.reservedColumn", written));
        }
        String name = written.replace("`", "");
        if (column != null && !column.equals(name)) {
            throw Tokens.notJudged(Message.of("code.otherColumn"));
        }
        column = name;
    }

    private long lag() {
        column();
        long lag = 0;
        while (tokens.sees("-") || tokens.sees("+")) {
            long sign = tokens.next().equals("-") ? 1 : -1;
            if (tokens.take("INTERVAL")) {
                lag += sign * interval();
            } else {
                tokens.note(Flaw.NUMBER_FOR_INTERVAL);
                tokens.next(INTEGER);
            }
        }
        return lag;
    }

    /** In milliseconds. Of one with a flaw, the length means nothing. */
    private long interval() {
        Matcher dayAndTime = DAY_AND_TIME.matcher(tokens.peek());
        if (dayAndTime.matches()) {
            return dayToSecond(dayAndTime);
        }
        boolean hasUnitInside = AMOUNT_WITH_UNIT.matcher(tokens.peek()).matches();
        String literal = hasUnitInside ? tokens.next() : tokens.next(AMOUNT);
        if (hasUnitInside || tokens.isAtEnd()) {
            tokens.note(Flaw.NO_INTERVAL_UNIT);
            return 0;
        }
        if (literal.startsWith("\"")) {
            tokens.note(Flaw.DOUBLE_QUOTES);
        }
        String amount = literal.replaceAll("['\"]", "");
        long unit = unit(amount);
        if (literal.startsWith("'")) {
            checkPrecision(amount);
        }
        return millis(amount, unit);
    }

    private long unit(String amount) {
        Long unit = MILLIS.get(tokens.peek().toUpperCase(Locale.ROOT).replaceFirst("S$", ""));
        if (unit == null || (amount.contains(".") && unit != SECOND)) {
            throw tokens.notUnderstood();
        }
        if (unit == 1) {
            tokens.note(Flaw.MILLISECOND_INTERVAL);
        }
        tokens.next();
        return unit;
    }

    private long dayToSecond(Matcher fields) {
        tokens.next();
        tokens.expect("DAY");
        checkPrecision(fields.group(1));
        tokens.expect("TO SECOND");
        return millis(fields.group(1), DAY)
                + millis(fields.group(2), HOUR)
                + millis(fields.group(3), MINUTE)
                + millis(fields.group(4), SECOND);
    }

    /** {@code '120' SECOND} has a digit too many, and {@code '120' SECOND(3)} has not. */
    private void checkPrecision(String amount) {
        int precision = DEFAULT_PRECISION;
        if (tokens.take("(")) {
            precision = Integer.parseInt(tokens.next(PRECISION));
            tokens.expect(")");
        }
        if (new BigDecimal(amount).toBigInteger().toString().length() > precision) {
            tokens.note(Flaw.INTERVAL_PRECISION);
        }
    }

    private static long millis(String amount, long unit) {
        return new BigDecimal(amount).multiply(BigDecimal.valueOf(unit)).longValue();
    }
}
