package tidemark.host.homework;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tidemark.text.Refusal;

class WordDocumentTest {
    private static final String STYLES = """
            <style w:styleId='Struck'><rPr><strike/></rPr></style>
            <style w:styleId='Wrong'><basedOn w:val='Struck'/></style>
            <style w:styleId='Loop'><basedOn w:val='Loop'/></style>
            """;

    private static String read(String paragraph) throws IOException {
        var docx = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(docx)) {
            zip.putNextEntry(new ZipEntry("word/document.xml"));
            zip.write(("<document xmlns='w' xmlns:w='w'><p>" + paragraph + "</p></document>").getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry("word/styles.xml"));
            zip.write(("<styles xmlns='w' xmlns:w='w'>" + STYLES + "</styles>").getBytes(UTF_8));
        }
        return WordDocument.text(docx.toByteArray()).strip().replace('\n', '/');
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <strike/> | b
            <dstrike w:val='true'/> | b
            <vanish/> | b
            <strike w:val='false'/><dstrike w:val='0'/><vanish w:val='off'/> | ab
            <strike w:val='0'/><dstrike/> | b
            <rStyle w:val='Wrong'/> | b
            <rStyle w:val='Wrong'/><strike w:val='0'/> | ab
            <rStyle w:val='Loop'/> | ab
            <rPrChange><rPr><strike/></rPr></rPrChange> | ab
            """)
    void runThatIsStruckOutOrHiddenIsLeftOut(String properties, String text) throws IOException {
        assertEquals(text, read("<r><rPr>" + properties + "</rPr><t>a</t></r><r><t>b</t></r>"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <moveFrom><r><t>a</t></r></moveFrom><moveTo><r><t>b</t></r></moveTo> | b
            <del><r><noBreakHyphen/><delText>a</delText></r></del><ins><r><t>b</t></r></ins> | b
            <pPr><rPr><strike/></rPr></pPr><r><t>a</t></r> | a
            <pPr><pStyle w:val='Struck'/></pPr><r><t>a</t></r></p><p><r><t>b</t></r> | b
            <pPr><rPr><del/></rPr></pPr><r><t>a</t></r></p><p><r><t>b</t></r> | ab
            <r><ruby><rt><r><t>huì</t></r></rt><rubyBase><r><t>会</t></r></rubyBase></ruby></r> | 会
            """)
    void onlyWhatStandsIsRead(String paragraph, String text) throws IOException {
        assertEquals(text, read(paragraph));
    }

    @Test
    void textBoxIsReadOnceAfterItsParagraph() throws IOException {
        String box = "<txbxContent><p><r><t>box</t></r></p></txbxContent>";
        assertEquals(
                "ab/box",
                read("<r><t>a</t><AlternateContent><Choice>" + box + "</Choice><Fallback>" + box
                        + "</Fallback></AlternateContent><t>b</t></r>"));
    }

    @Test
    void documentThatIsNestedWithoutEndIsRefused() {
        assertThrows(Refusal.class, () -> read("<r>".repeat(20_000) + "</r>".repeat(20_000)));
    }
}
