package tidemark.script;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tidemark.data.Header;
import tidemark.data.ReadContext;
import tidemark.engine.Input;
import tidemark.engine.limit.Rejection;
import tidemark.text.Refusal;

/** Judges the first lines of a file: which of them are a title, and whether the first is a header of unknown names. */
record TitleDetector(boolean isData, ReadContext context) {
    private static final int MOST_LINES = 20;

    /** "Exported,2024-01-05" and "Rows,2" read as events too. More such lines than this are data. */
    private static final int MOST_EVENTS = 3;

    private enum Kind {
        BLANK,
        COMMAND,
        EVENT,
        HEADER,
        OTHER
    }

    /** Whether the line can be run before it is known what follows. */
    boolean isOpening(String text) {
        return kindOf(text) == Kind.BLANK || kindOf(text) == Kind.COMMAND;
    }

    /** A script that is being typed is never kept waiting once it has given an event. */
    boolean wantsMore(List<String> lines, boolean isReady) {
        List<Kind> kinds = lines.stream().map(this::kindOf).toList();
        int header = kinds.indexOf(Kind.HEADER);
        if (header >= 0) {
            return kinds.get(0) == Kind.EVENT && header == kinds.size() - 1 && isReady;
        }
        int events = Collections.frequency(kinds, Kind.EVENT);
        boolean isScript = events > 0 && !isData && (!isReady || kinds.contains(Kind.COMMAND));
        return lines.size() < MOST_LINES && events <= MOST_EVENTS && !isScript;
    }

    /** How many of these lines stand above a header as its title. */
    int titleLines(List<String> lines) {
        int header = lines.stream().map(this::kindOf).toList().indexOf(Kind.HEADER);
        if (header <= 0) {
            return 0;
        }
        boolean isSetApart = isData && kindOf(lines.get(header - 1)) == Kind.BLANK;
        boolean isRow = kindOf(lines.get(0)) == Kind.EVENT
                && !isSetApart
                && isLike(lines.get(0), lines.get(lines.size() - 1), lines.get(header));
        return isRow ? 0 : header;
    }

    /** A line as wide as the header, with its time in the form of the row below that, is a row out of place. */
    private boolean isLike(String line, String below, String headerLine) {
        Header header = requireNonNull(Header.in(headerLine, context.settings()));
        return header.separator().splitIfPossible(line).size() == header.names().size()
                && (below.equals(headerLine)
                        || Stream.of("\\d{9}", "\\d[-/:]\\d")
                                .map(Pattern::compile)
                                .allMatch(form -> form.matcher(line).find()
                                        == form.matcher(below).find()));
    }

    /** Under three unknown names or more, which column is which must not be guessed. */
    boolean startsWithUnknownHeader(List<String> lines) {
        Header names = isData && kindOf(lines.get(0)) == Kind.OTHER
                ? Header.ofAnyNames(lines.get(0), context.settings())
                : null;
        return names != null
                && names.names().size() >= 3
                && names.names().stream().allMatch(name -> name.matches("([#@] ?)?[\\p{L}_][^:]*"));
    }

    /** What the line would be on its own. A header counts as one even if it is ambiguous. */
    private Kind kindOf(String text) {
        var probe = new LineReader(isData ? LineReader.Kind.DATA : LineReader.Kind.SCRIPT);
        try {
            Line line = probe.read(text, context);
            if (line instanceof Line.Call call) {
                // "Load test" and "Table 1" are titles more often than they open a script with a header.
                return call.command().isOpenTo(Command.Access.LOOPBACK) ? Kind.COMMAND : Kind.OTHER;
            }
            if (line instanceof Line.ForEngine feed) {
                return feed.input() instanceof Input.Event ? Kind.EVENT : Kind.COMMAND;
            }
            return line instanceof Line.Note ? Kind.HEADER : Kind.BLANK;
        } catch (Refusal | Rejection unread) {
            return probe.hasHeader() ? Kind.HEADER : Kind.OTHER;
        }
    }
}
