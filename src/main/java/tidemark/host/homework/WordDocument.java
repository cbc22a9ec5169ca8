package tidemark.host.homework;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import tidemark.text.Refusal;

/** The text of a .docx, a line for each paragraph. What was deleted with changes tracked is not in it. */
final class WordDocument {
    private WordDocument() {}

    static String text(byte[] docx) {
        try (var zip = new ZipInputStream(new ByteArrayInputStream(docx), Returns.ZIP_NAMES)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (entry.getName().matches("word/document\\d*\\.xml")) {
                    return paragraphs(zip.readNBytes(Returns.MOST_BYTES));
                }
            }
        } catch (IOException | XMLStreamException damaged) {
            throw new Refusal("docx");
        }
        throw new Refusal("docx");
    }

    private static String paragraphs(byte[] document) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        XMLStreamReader xml =
                factory.createXMLStreamReader(new StringReader(new String(document, UTF_8).replace("\ufeff", "")));
        var text = new StringBuilder();
        while (xml.hasNext()) {
            if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                switch (xml.getLocalName()) {
                    case "t" -> text.append(xml.getElementText());
                    case "p", "br", "cr" -> text.append('\n');
                    case "tab" -> text.append(' ');
                    case "noBreakHyphen" -> text.append('-');
                    default -> {}
                }
            }
        }
        return text.toString();
    }
}
