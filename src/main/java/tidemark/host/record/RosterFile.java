package tidemark.host.record;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tidemark.host.store.LocalFiles;
import tidemark.text.Refusal;
import tidemark.text.Spaces;

/** Reads a roster: a name on each line, or a table whose header has a name and perhaps an id. */
public final class RosterFile {
    private static final int LONGEST_NAME = 100;
    private static final int MOST_TITLES = 5;

    /** The likeliest first, without case, spaces or underscores. */
    private static final List<String> NAME_HEADINGS =
            List.of("name", "fullname", "studentname", "姓名", "学生姓名", "student", "学生");

    private static final List<String> ID_HEADINGS = List.of("studentid", "学号", "idnumber", "id");

    /** "Lovelace, Ada" is a name. With a number, an address or a heading for one of its cells, a line is a table's. */
    private static final Pattern TABLE_CELL = Pattern.compile("[a-z]{0,3}\\d+|.+@.+|id|.*name|e-?mail|学号");

    private final String file;
    private final Roster roster = new Roster(List.of());
    private final Map<String, Long> lineOf = new HashMap<>();

    private RosterFile(String file) {
        this.file = file;
    }

    public static Roster read(String name, Charset encoding) {
        var reader = new RosterFile(name);
        String text = new LocalFiles().smallText(name, encoding).orElseThrow(() -> wrongCount(name));
        reader.take(text.replace("\ufeff", ""));
        if (reader.roster.isEmpty() || reader.roster.people().size() > Roster.MOST_STUDENTS) {
            throw wrongCount(name);
        }
        return reader.roster;
    }

    private static Refusal wrongCount(String name) {
        return new Refusal("studentCount", name, Roster.MOST_STUDENTS);
    }

    private void take(String text) {
        List<String> lines = text.lines().toList();
        for (int at = 0; at < lines.size(); at++) {
            if (Spaces.isGarbled(lines.get(at))) {
                throw inLine(at + 1, new Refusal("encoding"));
            }
        }
        String first = headerOrFirstOf(lines);
        List<String> cells = headings(first);
        if (columnOf(NAME_HEADINGS, cells) >= 0) {
            takeTable(text, separatorOf(first));
        } else if (columnOf(ID_HEADINGS, cells) >= 0
                || (cells.size() > 1 && cells.stream().anyMatch(TABLE_CELL.asMatchPredicate()))) {
            throw inLine(lines.indexOf(first) + 1, new Refusal("rosterHeader"));
        } else {
            for (int at = 0; at < lines.size(); at++) {
                // A spreadsheet puts quotes around a name that has a comma.
                add(at + 1, lines.get(at).replaceFirst("^\"([^\"]*)\"$", "$1"), "");
            }
        }
    }

    /** A title may stand above a header of several columns. */
    private static String headerOrFirstOf(List<String> lines) {
        List<String> head = lines.stream()
                .filter(line -> !line.isBlank())
                .limit(MOST_TITLES + 1)
                .toList();
        for (String line : head) {
            List<String> headings = headings(line);
            if (headings.size() > 1 && columnOf(NAME_HEADINGS, headings) >= 0) {
                return line;
            }
        }
        return head.isEmpty() ? "" : head.get(0);
    }

    /**
     * The one that sets a name's heading apart, and gives the most cells. Under a header of one column a comma is part of
     * a name, so the rows are cut at tabs, which no name has.
     */
    private static char separatorOf(String header) {
        Comparator<Character> byName =
                Comparator.comparing(separator -> columnOf(NAME_HEADINGS, headings(header, separator)) >= 0);
        return Stream.of('\t', ';', ',')
                .filter(separator -> header.indexOf(separator) >= 0)
                .max(byName.thenComparingInt(
                        separator -> headings(header, separator).size()))
                .orElse('\t');
    }

    private void takeTable(String text, char separator) {
        List<CsvRecord> rows =
                rowsOf(text, separator).orElseThrow(() -> new Refusal("read", file, new Refusal("quotes").reason()));
        List<String> header = List.of();
        for (CsvRecord row : rows) {
            List<String> cells = row.getFields();
            if (columnOf(NAME_HEADINGS, header) < 0) {
                header = cells.stream().map(RosterFile::heading).toList();
            } else {
                add(row.getStartingLineNumber(), cell(NAME_HEADINGS, header, cells), cell(ID_HEADINGS, header, cells));
            }
        }
    }

    /** Empty if the quotes make no sense. */
    private static Optional<List<CsvRecord>> rowsOf(String text, char separator) {
        try (CsvReader<CsvRecord> csv = CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(true)
                .ofCsvRecord(text)) {
            return Optional.of(csv.stream().toList());
        } catch (IOException | CsvParseException malformed) {
            return Optional.empty();
        }
    }

    private static List<String> headings(String line) {
        return headings(line, separatorOf(line));
    }

    /** A line's cells that are not empty, read as headings. A header with a stray quote is still a header. */
    private static List<String> headings(String line, char separator) {
        return rowsOf(line, separator).or(() -> rowsOf(line.replace("\"", ""), separator)).orElseThrow().stream()
                .flatMap(row -> row.getFields().stream())
                .map(RosterFile::heading)
                .filter(heading -> !heading.isEmpty())
                .toList();
    }

    private static String heading(String cell) {
        return Person.fold(cell).replaceAll("[_\"]", "");
    }

    private static int columnOf(List<String> headings, List<String> header) {
        return headings.stream()
                .mapToInt(header::indexOf)
                .filter(at -> at >= 0)
                .findFirst()
                .orElse(-1);
    }

    private static String cell(List<String> headings, List<String> header, List<String> cells) {
        int column = columnOf(headings, header);
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    private void add(long line, String name, String id) {
        var person = new Person(Person.tidy(name), Person.tidy(id));
        // Canvas has a row for the points that are possible.
        if (person.id().isEmpty() && person.name().matches("|Points Possible")) {
            return;
        }
        if (person.name().isEmpty()
                || person.name().length() > LONGEST_NAME
                || person.name().contains("\n")) {
            throw inLine(line, new Refusal("studentName", LONGEST_NAME));
        }
        boolean hasId = !person.id().isEmpty();
        Long earlier = lineOf.putIfAbsent(hasId ? "id " + Person.foldId(id) : "name " + person.name(), line);
        if (earlier != null) {
            throw inLine(line, new Refusal("nameTwice", hasId ? person.id() : person.name(), earlier));
        }
        roster.add(person);
    }

    private Refusal inLine(long line, Refusal problem) {
        return new Refusal("inLine", file, line, problem.reason());
    }
}
