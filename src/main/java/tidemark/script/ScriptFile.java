package tidemark.script;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Input;
import tidemark.engine.Rejection;

/** A file's records. Looking ahead tells two things that one line cannot: a title, and a quoted line break. */
public final class ScriptFile implements Closeable {
    private static final int TITLE_LINES = 20;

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
        this.reader = new LineReader(isData(name) ? LineReader.Kind.DATA : LineReader.Kind.SCRIPT);
        this.plainRows = new PlainRows(reader.rows());
    }

    public static boolean isData(String name) {
        return name.toLowerCase(Locale.ROOT).matches("(?s).*\\.(csv|tsv|jsonl|ndjson)");
    }

    /** The next record, or null at the end. */
    public @Nullable Row next(Context context) throws IOException {
        Row row = nextLine();
        if (row == null) {
            return null;
        }
        row = isPastHead ? row : inHead(row, context);
        return reader.isData() && !row.isTitle() && isOpenQuote(row.text()) ? joined(row) : row;
    }

    /** Whether {@link #nextIfPlain} may be used, until the next record is read. */
    public boolean offersPlainRows(Notation notation) {
        return isPastHead && ahead.isEmpty() && reader.rows().readsPlainRows(notation);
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
    private Row inHead(Row row, Context context) throws IOException {
        Line line = meaning(row.text(), context);
        if (line instanceof Line.Skip
                || (line instanceof Line.Call call && call.command().isOpenTo(Command.Access.LOOPBACK))) {
            return row;
        }
        if (line instanceof Line.Note || (line instanceof Line.Feed && !reader.isData())) {
            isPastHead = true;
            return row;
        }
        if (headerLine <= row.number()) {
            headerLine = findHeader(row, line instanceof Line.Feed, context);
        }
        isPastHead = headerLine <= row.number();
        return new Row(row.number(), row.text(), !isPastHead);
    }

    /** "Report,2024" above a header is a title. Two events in a row are data, whatever follows them. */
    private int findHeader(Row from, boolean isEvent, Context context) throws IOException {
        boolean afterEvent = isEvent;
        while (ahead.size() < TITLE_LINES) {
            Row row = readRow();
            if (row == null) {
                break;
            }
            ahead.add(row);
            Line line = meaning(row.text(), context);
            if (line instanceof Line.Note) {
                // An event that fits the header right below it is a row that was sorted above its header.
                return isEvent && row.number() == from.number() + 1 && fits(from.text(), row.text(), context)
                        ? 0
                        : row.number();
            }
            if (line instanceof Line.Feed && (afterEvent || !reader.isData())) {
                break;
            }
            afterEvent = line instanceof Line.Feed;
        }
        return 0;
    }

    /** A year or a date in a title reads as a time too, but an event's time is longer or has a time of day. */
    private static boolean fits(String event, String header, Context context) {
        Header names = Header.in(header, context.setup().notation());
        return names != null
                && names.separator().splitIfPossible(event).size()
                        == names.names().size()
                && event.matches(".*(\\d{9}|\\d:\\d).*");
    }

    /** What the line would mean on its own, or null if nothing. A header counts as one even if it is ambiguous. */
    private @Nullable Line meaning(String text, Context context) {
        var probe = new LineReader(reader.isData() ? LineReader.Kind.DATA : LineReader.Kind.SCRIPT);
        try {
            return probe.read(text, context);
        } catch (Refusal refusal) {
            return probe.hasHeader() ? new Line.Note(refusal.reason()) : null;
        } catch (Rejection outOfRange) {
            return null;
        }
    }

    /** If the quote never closes, it was a stray one: that row alone is refused, and the rest are read. */
    private Row joined(Row first) throws IOException {
        var taken = new ArrayDeque<Row>();
        var text = new StringBuilder(first.text());
        while (text.length() <= LineReader.MAX_LENGTH) {
            Row row = nextLine();
            if (row == null) {
                break;
            }
            taken.push(row);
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
