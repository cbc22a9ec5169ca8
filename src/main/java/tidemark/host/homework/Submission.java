package tidemark.host.homework;

import java.util.List;
import java.util.TreeMap;
import tidemark.data.JsonRow;
import tidemark.text.Json;

/**
 * One file that a student has handed in, as it is kept. It holds what was written, which is marked whenever it is read.
 *
 * @param sheet the code of the sheet that it was taken for
 * @param namedFolders how many folders at the start of its path the teacher named on the command line; 0 if that is not known
 * @param digest of its bytes, by which it is known when it is offered again
 * @param round counts the runs of {@code homework mark} up to the one that first saw it
 */
record Submission(
        String sheet, String file, int namedFolders, String digest, int round, long modified, ReturnedSheet returned) {
    private static final int FORMAT = 1;

    /** One that could not be read is kept too, with no code, name or answer: its student is not missing. */
    boolean wasRead() {
        return !returned.equals(ReturnedSheet.NOTHING);
    }

    Submission readAs(ReturnedSheet again) {
        return new Submission(sheet, file, namedFolders, digest, round, modified, again);
    }

    Json json() {
        var answers = new Json();
        returned.answers().forEach((number, texts) -> answers.and(number.toString(), texts));
        return Json.of("format", FORMAT)
                .and("sheet", sheet)
                .and("file", file)
                .and("namedFolders", namedFolders)
                .and("digest", digest)
                .and("round", round)
                .and("modified", modified)
                .and("code", returned.code())
                .and("name", returned.name())
                .and("answers", answers);
    }

    static Submission of(JsonRow row) {
        JsonRow written = JsonRow.parse(row.text("answers"));
        var answers = new TreeMap<Integer, List<String>>();
        written.names().forEach(number -> answers.put(Integer.parseInt(number), JsonRow.strings(written.text(number))));
        var returned = new ReturnedSheet(row.text("code"), row.text("name"), answers);
        return new Submission(
                row.text("sheet"),
                ZipNames.legible(row.text("file")),
                row.has("namedFolders") ? row.number("namedFolders") : 0,
                row.text("digest"),
                row.number("round"),
                Long.parseLong(row.text("modified")),
                returned);
    }
}
