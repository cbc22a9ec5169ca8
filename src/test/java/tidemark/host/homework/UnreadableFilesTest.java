package tidemark.host.homework;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static tidemark.Given.assertSays;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tidemark.text.Refusal;

class UnreadableFilesTest extends InHomeworkFolder {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.pdf | %PDF-1.7 | it is a PDF
            a.docx | %PDF-1.7 | it is a PDF
            a.jpg | \\377\\330\\377 | it is a picture
            a | \\211PNG | it is a picture
            a.HEIC | \\0\\0\\0\\30ftypheic | it is a picture
            a.doc | \\320\\317\\21\\340 | in the .doc format
            a.docx | \\320\\317\\21\\340 | without a password
            a.pages | PK\\3\\4 | in the .pages format
            a.odt | PK\\3\\4 | in the .odt format
            a.txt | {\\\\rtf1 | in the .rtf format
            a.xlsx | PK\\3\\4 | a spreadsheet (.xlsx)
            a.rar | Rar! | Unpack it
            a.txt | \\377\\376N\\0 | --encoding UTF-16
            a.txt | Name | at over 1 MB
            """)
    void fileIsCalledWhatItIsHoweverLarge(String name, String start, String said) {
        byte[] bytes = (start.translateEscapes() + " ".repeat(1 << 20)).getBytes(ISO_8859_1);
        Refusal refusal = assertThrows(Refusal.class, () -> SheetFile.text(new Returns.File(name, 0, bytes), UTF_8));
        assertSays(ENGLISH.say(refusal.reason()), said);
    }

    @Test
    void studentWhoseFileCannotBeReadIsUnreadableUntilOneCanBe() throws IOException {
        create("Ada\nBob\nCyd\nDee\nEve\n");
        handIn("Ada_77_assignsubmission_file/work.pdf", "%PDF-1.7");
        handIn("Bob.txt", right(1).getBytes(UTF_16));
        handIn("Cyd.zip", "cut short");
        handIn("Dee.txt", right(3).replaceFirst("Sheet: .*", "Sheet: XXXXXXXXXX"));
        handIn("work.pdf", "%PDF-1.7");
        List<String> rows = List.of(
                "Ada,,7,unreadable", "Bob,,7,unreadable", "Cyd,,7,unreadable", "Dee,,7,missing", "Eve,,7,missing");
        assertEquals(rows, mark().subList(1, 6));

        notes.clear();
        assertEquals(rows, markOnly("nothing").subList(1, 6));
        assertSays(notes.get(0), "Ada: unreadable.", "work.pdf");

        encoding = UTF_16;
        mark();
        encoding = UTF_8;
        assertEquals(List.of("Ada,7,7,marked", "Bob,7,7,marked"), mark(right(0)).subList(1, 3));
    }

    @Test
    void fileUnderANameThatTwoHaveIsNeithers() throws IOException {
        create("name,id\n张伟,2024001\n张伟,2024002\n");
        handIn("张伟.pdf", "%PDF-1.7");
        assertEquals(List.of("张伟,,7,missing", "张伟,,7,missing"), mark().subList(1, 3));
    }

    @Test
    void twoSheetsInOneFileAreRefusedButOneSheetTwiceIsNot() throws IOException {
        create("Ada\nBob\nCyd\nDee\nEve\n");
        assertEquals(
                List.of(
                        "Ada,,7,unreadable",
                        "Bob,,7,unreadable",
                        "Cyd,,7,unreadable",
                        "Dee,,7,unreadable",
                        "Eve,7,7,marked"),
                mark(
                                right(0) + right(1),
                                right(2) + right(3).replaceFirst("Sheet: .*", ""),
                                right(4) + right(4).replaceAll("(?m)^", "> "))
                        .subList(1, 6));
        assertSays(String.join("\n", notes), "scan 0: not marked: it holds 2 sheets", "scan 1: not marked: it holds 2");
    }

    @Test
    void storedMixtureOfTwoSheetsIsWithdrawnWhenItsFileComesAgain() throws IOException {
        create("Ada\nBob\n");
        String both = right(0) + right(1);
        String code = sheets().get(0).code();
        String digest = UUID.nameUUIDFromBytes(both.getBytes(UTF_8)).toString();
        var marks = new Marks(folder.resolve("hw").toString());
        marks.put(new Submission(code, "both.txt", 0, digest, 1, 0, new ReturnedSheet(code, "Ada", Map.of())));
        marks.save();

        assertEquals("Ada,0,7,marked", mark().get(1));
        assertEquals("Ada,,7,unreadable", mark(both).get(1));
    }
}
