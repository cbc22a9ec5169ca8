package tidemark.script;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tidemark.data.PlainRows;
import tidemark.data.ReadContext;
import tidemark.data.TextLines;
import tidemark.engine.Input;
import tidemark.engine.Settings;

/** A file's records. Looking ahead tells two things that one line cannot: a title, and a quoted line break. */
public final class ScriptFile implements Closeable {
    /**
     * One record, and the line on which it starts.
     *
     * @param isTitle whether it stands above the header, and is not to be read
     */
    public record Row(int number, String text, boolean isTitle) {}

    private final String name;
    private final TextLines lines;
    private final LineReader reader;
    private final Deque<Row> ahead = new ArrayDeque<>();
    private final PlainRows plainRows;
    private int count;
    private int headerLine;
    private boolean isPastHead;

    public ScriptFile(String name, InputStream bytes, Charset charset) {
        this.name = name;
        this.lines = new TextLines(bytes, charset);
        this.reader = LineReader.forFile(name);
        this.plainRows = new PlainRows(reader.rows());
    }

    public static boolean isData(String name) {
        return name.toLowerCase(Locale.ROOT).matches("(?s).*\\.(csv|tsv|jsonl|ndjson)");
    }

    /** The next record, or null at the end. */
    public @Nullable Row next(ReadContext context) throws IOException {
        Row row = nextLine();
        if (row == null) {
            return null;
        }
        row = isPastHead ? row : inHead(row, context);
        return reader.isData() && !row.isTitle() && isOpenQuote(row.text()) ? joined(row, context) : row;
    }

    /** Whether {@link #nextIfPlain} may be used, until the next record is read. */
    public boolean offersPlainRows(Settings settings) {
        return isPastHead && ahead.isEmpty() && reader.rows().readsPlainRows(settings);
    }

    /** The next record if it is a simple key and an epoch number, by a short cut; and else null. */
    public Input.@Nullable Event nextIfPlain() {
        Input.Event event = lines.nextIfPlain(plainRows);
        count += event == null ? 0 : 1;
        return event;
    }

    /** The next line as it stands, without looking ahead. */
    public @Nullable Row nextLine() throws IOException {
        return ahead.isEmpty() ? readRow() : ahead.remove();
    }

    /** A script may set things above its header. Anything else up there is a title, and a title is never run. */
    private Row inHead(Row row, ReadContext context) throws IOException {
        var head = new TitleDetector(reader.isData(), context);
        if (head.isOpening(row.text())) {
            return row;
        }
        if (headerLine < row.number()) {
            var texts = new ArrayList<>(List.of(row.text()));
            ahead.forEach(each -> texts.add(each.text()));
            while (head.wantsMore(texts, lines.isReady())) {
                Row next = readRow();
                if (next == null) {
                    break;
                }
                ahead.add(next);
                texts.add(next.text());
            }
            headerLine = row.number() + head.titleLines(texts);
            if (headerLine == row.number() && head.startsWithUnknownHeader(texts)) {
                reader.expectHeader();
            }
        }
        isPastHead = headerLine == row.number();
        return new Row(row.number(), row.text(), !isPastHead);
    }

    /**
     * A quote that never closes is a stray one, and so is one between two rows that each have a key and a time. That
     * row alone is then refused, and the rest are read.
     */
    private Row joined(Row first, ReadContext context) throws IOException {
        var taken = new ArrayDeque<Row>();
        var text = new StringBuilder(first.text());
        while (text.length() <= TextLines.MAX_LENGTH) {
            Row row = nextLine();
            if (row == null) {
                break;
            }
            taken.push(row);
            if (isWholeRow(first, context) && isWholeRow(row, context)) {
                break;
            }
            text.append('\n').append(row.text());
            if (hasOddQuotes(row.text())) {
                if (!reader.separator().splitIfPossible(text.toString()).isEmpty()) {
                    return new Row(first.number(), text.toString(), false);
                }
                break;
            }
        }
        taken.forEach(ahead::addFirst);
        return first;
    }

    private boolean isWholeRow(Row row, ReadContext context) {
        return reader.rows().hasKeyAndTime(row.text().replace("\"", ""), context);
    }

    private boolean isOpenQuote(String text) {
        return hasOddQuotes(text)
                && !text.startsWith("{")
                && reader.separator().splitIfPossible(text).isEmpty();
    }

    private static boolean hasOddQuotes(String text) {
        return text.indexOf('"') >= 0 && text.chars().filter(c -> c == '"').count() % 2 == 1;
    }

    private @Nullable Row readRow() throws IOException {
        String text = lines.next();
        return text == null ? null : new Row(++count, text, false);
    }

    /** Whether the next record can be had without waiting for someone to type it. */
    public boolean isReady() throws IOException {
        return !ahead.isEmpty() || lines.isReady();
    }

    public int linesRead() {
        return count;
    }

    public String name() {
        return name;
    }

    public LineReader reader() {
        return reader;
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
