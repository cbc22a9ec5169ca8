package tidemark.script;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import tidemark.engine.Input;
import tidemark.engine.Timestamp;

/** Writes values as lines that read back as the same values. */
public final class ScriptWriter {
    private ScriptWriter() {}

    /** The lines that open a file. They name every setting, so that neither options nor later defaults change it. */
    public static List<String> opening(Setup setup, long start) {
        var lines = new ArrayList<>(List.of("reset", clock(start)));
        for (Setting setting : Setting.values()) {
            lines.add(setting.lineIn(setup));
        }
        return lines;
    }

    public static String clock(long time) {
        return "clock " + Instant.ofEpochMilli(time);
    }

    /** An input, for a reader that has this notation. */
    public static String line(Input input, Notation notation) {
        if (input instanceof Input.Event event) {
            return (event.connection() == 0 ? prefix(event.partition()) : "@c" + (event.connection() + 1) + " ")
                    + event(event, notation);
        }
        if (input instanceof Input.ManualWatermark manual) {
            return prefix(manual.partition()) + "watermark " + time(manual.time(), notation.zone());
        }
        return input instanceof Input.Wait wait ? "wait " + Durations.format(wait.duration()) : "end";
    }

    /** JSON can hold any key, and reads the same whatever the columns and the separator are. */
    private static String event(Input.Event event, Notation notation) {
        String time = time(event.time(), notation.zone());
        BigDecimal value = event.value();
        if (notation.isPlain() && isPrintable(event.key())) {
            return field(event.key()) + "," + time + (value == null ? "" : "," + value.toPlainString());
        }
        return "{\"key\":" + JsonRow.quote(event.key())
                + ",\"time\":" + (event.time().isRaw() && !time.endsWith("L") ? time : '"' + time + '"')
                + (value == null ? "" : ",\"value\":" + value.toPlainString()) + "}";
    }

    /** Quotes anything that could be taken for a command, a comment, a partition or pasted decoration. */
    static String field(String text) {
        boolean isPlain = !text.equalsIgnoreCase("say")
                && (text.isEmpty() || Character.isLetterOrDigit(text.charAt(0)) || text.charAt(0) == '_');
        for (int i = 0; isPlain && i < text.length(); i++) {
            isPlain = Character.isLetterOrDigit(text.charAt(i)) || "_-.=".indexOf(text.charAt(i)) >= 0;
        }
        return isPlain ? text : '"' + text.replace("\"", "\"\"") + '"';
    }

    private static boolean isPrintable(String key) {
        for (int i = 0; i < key.length(); i++) {
            char c = key.charAt(i);
            if (Character.isISOControl(c) || Character.isSurrogate(c) || c == '\ufffd' || "\t;，".indexOf(c) >= 0) {
                return false;
            }
        }
        return true;
    }

    private static String prefix(int partition) {
        return partition == Input.NO_PARTITION ? "" : "@" + partition + " ";
    }

    private static String time(Timestamp time, ZoneId zone) {
        if (time.isRaw()) {
            // Bare, such digits would be refused as ambiguous. With an L they can only be a number.
            String digits = Long.toString(time.number());
            return Times.looksLikeADate(digits) ? digits + "L" : digits;
        }
        return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(
                Instant.ofEpochMilli(time.number()).atZone(zone));
    }
}
