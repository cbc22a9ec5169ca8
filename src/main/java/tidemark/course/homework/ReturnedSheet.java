package tidemark.course.homework;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tidemark.text.Refusal;
import tidemark.text.Spaces;

/**
 * What is taken from a file that has come back: whose it says it is, and its answers. Nothing in it is run.
 *
 * @param answers by question. There may be more than one, if a line was written twice
 * @param hasOtherEncoding whether some of its bytes could not be read
 */
record ReturnedSheet(
        Path path, String code, String name, Map<Integer, List<String>> answers, boolean hasOtherEncoding) {
    private static final int MOST_BYTES = 1 << 20;

    /** A mail program may have quoted the lines, and an editor made them bold. */
    private static final Pattern FIELD =
            Pattern.compile("(?i)[>*\\s\\ufeff]*(name|sheet|answer|答案)\\s*(\\d{1,3})?[*\\s]*[:.=)]?[*\\s]*(.*)");

    private static final Pattern HEADING = Pattern.compile("(?i)[>\\s]*(question|第) ?\\d.*");

    static ReturnedSheet read(Path path, Charset encoding) throws IOException {
        String text;
        try (InputStream bytes = Files.newInputStream(path)) {
            byte[] all = bytes.readNBytes(MOST_BYTES + 1);
            if (all.length > MOST_BYTES) {
                throw new Refusal("sheetSize");
            }
            text = new String(all, encoding);
        }
        List<String> lines = text.lines()
                .map(line -> Spaces.strip(Spaces.plain(line)))
                .filter(line -> !line.isEmpty())
                .toList();
        var fields = new HashMap<String, String>();
        var answers = new HashMap<Integer, List<String>>();
        for (int at = 0; at < lines.size(); at++) {
            Matcher field = FIELD.matcher(lines.get(at));
            if (field.matches() && field.group(2) == null) {
                fields.putIfAbsent(field.group(1).toLowerCase(Locale.ROOT), field.group(3));
            } else if (field.matches() && !field.group(1).matches("(?i)name|sheet")) {
                String below = at + 1 < lines.size() ? lines.get(at + 1) : "";
                boolean isBelow = field.group(3).isEmpty()
                        && !HEADING.matcher(below).matches()
                        && !FIELD.matcher(below).matches();
                String answer = Spaces.strip((isBelow ? below : field.group(3)).replaceAll("^[>_]+|_+$", ""));
                if (!answer.isEmpty()) {
                    answers.computeIfAbsent(Integer.parseInt(field.group(2)), unused -> new ArrayList<>())
                            .add(answer);
                }
            }
        }
        String code = fields.getOrDefault("sheet", "").toUpperCase(Locale.ROOT).replaceFirst("\\s.*", "");
        return new ReturnedSheet(path, code, fields.getOrDefault("name", ""), answers, Spaces.isGarbled(text));
    }

    /** By its code. Only one that has lost that line goes by its name. */
    boolean isOf(Sheet sheet) {
        if (!code.isEmpty()) {
            return code.equals(sheet.code());
        }
        return name.isEmpty()
                ? !answers.isEmpty() && String.valueOf(path.getFileName()).equalsIgnoreCase(sheet.file() + ".txt")
                : !hasOtherNameThan(sheet);
    }

    boolean hasOtherNameThan(Sheet sheet) {
        return !name.isEmpty() && !name.equalsIgnoreCase(Spaces.plain(sheet.student()));
    }
}
