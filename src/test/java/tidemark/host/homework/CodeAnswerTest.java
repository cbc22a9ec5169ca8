package tidemark.host.homework;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static tidemark.Given.assertSays;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On the sheet of lesson 19, whose third question asks for a bound of 2s and an assigner. */
class CodeAnswerTest extends InHomeworkFolder {
    @BeforeEach
    void takeKey() throws IOException {
        Files.copy(
                Path.of("src/test/resources/stored/key-3.csv"),
                Files.createDirectories(folder.resolve("hw")).resolve("key.csv"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Answer 3: BOUND¶    ASSIGNER¶¶Question 4¶Why? | right
            Answer 3:¶WatermarkStrategy¶.<Event>forBoundedOutOfOrderness(¶Duration.ofSeconds(2))¶ASSIGNER; | right
            Answer 3: ```java¶BOUND¶ASSIGNER¶``` | right
            > Answer 3: BOUND¶>   ASSIGNER¶>¶> Question 4 | right
            > Answer 3:¶BOUND¶ASSIGNER¶> Question 4 | right
            3. BOUND¶ASSIGNER¶4. no idea | right
            Answer 3: WATERMARK FOR paid AS paid¶- INTERVAL '2'¶SECOND | right
            Answer 3: BOUND¶ASSIGNER¶¶Thanks,¶Ada (class 2) | right
            Answer 3: BOUND¶ASSIGNER¶-- ¶Example University | right
            Answer 3: BOUND¶ASSIGNER¶Ada | right
            Answer 3: BOUND¶ASSIGNER¶On Monday, May wrote:¶> Tidemark homework¶> Name: Ada¶> Answer 3:¶> Question 4 | right
            Answer 3: BOUNDASSIGNER¶.withIdleness(Duration.ofSeconds(1)).nonsense() | wrong
            Answer 3: BOUNDASSIGNER¶.withIdleness(Duration.ofSeconds(1)) | wrong
            Answer 3: BOUNDASSIGNER¶Thanks¶.withIdleness(Duration.ofSeconds(1)) | unreadable
            Answer 3: BOUNDASSIGNER¶Sorry, make that 3 seconds | unreadable
            Answer 3: BOUND¶.withTimestampAssigner(（e, t） -> e.time * 1000) | unreadable
            Answer 3: WATERMARK FOR ts AS ts – INTERVAL ‘2’ SECOND | unreadable
            """)
    void codeIsReadWhole(String lines, String verdict) throws IOException {
        String text = lines.replace("¶", "\n")
                .replace("BOUND", "WatermarkStrategy.<Event>forBoundedOutOfOrderness(Duration.ofSeconds(2))")
                .replace("ASSIGNER", ".withTimestampAssigner((e, t) -> e.time * 1000)");
        boolean isRight = mark("Name: Ada\n" + text).get(1).equals("Ada,1,7,marked");
        boolean isUnreadable = notes.toString().contains("answer 3 is unreadable");
        assertEquals(verdict, isRight ? "right" : isUnreadable ? "unreadable" : "wrong");
    }

    @Test
    void whatWordMakesOfQuotesAndHyphensIsReadAsTyped() throws IOException {
        String paragraphs = "Name: Ada¶Answer 3: WATERMARK FOR ts AS ts¶– INTERVAL ‘2’ SECOND"
                .replace("¶", "</t></r></p><p><r><t>");
        String document = "<document xmlns='w'><p><r><t>" + paragraphs + "</t></r></p></document>";
        handIn("Ada.docx", zip("word/document.xml", document.getBytes(UTF_8)));
        assertEquals("Ada,1,7,marked", mark().get(1));
    }

    @Test
    void teacherAndStudentAreToldWhyCodeIsUnreadable() throws IOException {
        mark("Name: Ada\nAnswer 1: event.time * 1000\nAnswer 3: WATERMARK FOR time AS time - INTERVAL '2' SECOND");
        assertSays(notes.toString(), "answer 3 is unreadable", "is a reserved word");
        assertSays(Files.readString(folder.resolve("hw/feedback/Ada.txt")), "Score: 1 of 7", "is a reserved word");
    }
}
