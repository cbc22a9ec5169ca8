package tidemark.text;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** CSV in which users' text stays text. */
public final class Spreadsheet {
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\s\"]*[-=+@＝＋－＠])");

    private Spreadsheet() {}

    /**
     * A spreadsheet would run {@code =1+1}; after an apostrophe it is text. One that splits on semicolons would start a
     * cell after each of those too.
     */
    public static String inert(String text) {
        return FORMULA.matcher(Text.printable(text)).replaceAll("$1'");
    }

    /** One text as it stands after a comma in a row. Most are letters and digits, and need nothing done to them. */
    public static String field(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (!Character.isLetterOrDigit(text.charAt(at))) {
                return line(List.of("", text)).substring(1);
            }
        }
        return text;
    }

    /** One row, without its line ending. Whatever is not a number is made inert. */
    public static String line(List<?> cells) {
        var text = new StringWriter(128);
        try (CsvWriter csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .bufferSize(0)
                .build(text)) {
            csv.writeRecord(cells.stream().map(Spreadsheet::cell).toList());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.getBuffer().substring(0, text.getBuffer().length() - 1);
    }

    private static String cell(Object value) {
        return value instanceof BigDecimal decimal
                ? decimal.toPlainString()
                : value instanceof Number ? value.toString() : inert(value.toString());
    }

    /** Without a byte-order mark, Excel would read anything beyond ASCII in the system's code page. */
    public static String file(List<? extends List<?>> rows) {
        String text = rows.stream().map(Spreadsheet::line).collect(Collectors.joining("\n", "", "\n"));
        return text.chars().allMatch(c -> c < 0x80) ? text : "\ufeff" + text;
    }
}
