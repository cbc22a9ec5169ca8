package tidemark.data;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tidemark.engine.EpochUnit;
import tidemark.engine.Timestamp;
import tidemark.text.Durations;
import tidemark.text.Refusal;
import tidemark.text.Spaces;

/** Reads a time that is neither plain digits nor a date and time in the usual spelling. */
final class UnusualTimes {
    private static final Pattern EPOCH = Pattern.compile("(-?\\d+)(?:[Ll]|\\.0+)?");
    private static final Pattern GROUPED = Pattern.compile("-?\\d{1,3}([,._' ])\\d{3}(?:\\1\\d{3})+[Ll]?");
    private static final Pattern ADDRESS = Pattern.compile("([12]\\d\\d\\.){3}[12]\\d\\d");
    private static final Pattern FRACTIONAL = Pattern.compile("-?\\d{1,14}\\.\\d{1,15}");
    // Java writes a double so, with every digit that it has. A spreadsheet, which rounds, writes E+12.
    private static final Pattern JAVA_DOUBLE = Pattern.compile("\\d\\.\\d{1,15}E(9|1[0-5])");
    private static final Pattern SCIENTIFIC = Pattern.compile("-?\\d+([.,]\\d+)?[Ee][+-]?\\d+");
    private static final Pattern RELATIVE = Pattern.compile("\\+\\d[\\d.a-z]*|-\\d[\\d.a-z]*[smhd]");

    private UnusualTimes() {}

    static Timestamp parse(String text, ReadContext context) {
        if (ADDRESS.matcher(text).matches()) {
            throw new Refusal(Refusal.Kind.MISPLACED_FIELDS, "time");
        }
        if (JsonRow.isObject(text)) {
            throw new Refusal("timeIsObject");
        }
        if (Times.isKafkas(text)) {
            return raw(text.substring(text.indexOf(':') + 1));
        }
        String plain = Spaces.plain(text);
        if (plain.indexOf(':') >= 0) {
            return Timestamp.instant(DateTimes.parse(plain, context));
        }
        Matcher epoch = EPOCH.matcher(GROUPED.matcher(plain).matches() ? plain.replaceAll("[,._' ]", "") : plain);
        if (epoch.matches()) {
            return raw(epoch.group(1));
        }
        if (JAVA_DOUBLE.matcher(plain).matches()) {
            return Times.parse(new BigDecimal(plain).toPlainString(), context);
        }
        if (SCIENTIFIC.matcher(plain).matches()) {
            throw new Refusal("scientific", text);
        }
        if (FRACTIONAL.matcher(plain).matches()) {
            return fractionalSeconds(plain, context);
        }
        if (RELATIVE.matcher(plain).matches()) {
            return Timestamp.instant(context.highest().orElse(context.clock()) + Durations.parseSigned(plain));
        }
        return Timestamp.instant(DateTimes.parse(plain, context));
    }

    private static Timestamp raw(String digits) {
        try {
            return Timestamp.raw(Long.parseLong(digits));
        } catch (NumberFormatException tooLong) {
            throw new Refusal("timeRange", digits);
        }
    }

    private static Timestamp fractionalSeconds(String text, ReadContext context) {
        if (context.unit() != EpochUnit.S) {
            throw new Refusal(Refusal.Kind.MALFORMED_FIELD, "fractionalMillis", text);
        }
        return Timestamp.instant(new BigDecimal(text)
                .movePointRight(3)
                .setScale(0, RoundingMode.FLOOR)
                .longValue());
    }
}
