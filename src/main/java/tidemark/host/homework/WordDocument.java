package tidemark.host.homework;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;
import tidemark.text.Refusal;

/** The text of a .docx that its writer has let stand, a line for each paragraph. */
final class WordDocument {
    /** Of XML, without the pictures. Word needs under a tenth of that for fifty questions. */
    private static final int MOST_BYTES = 16 << 20;

    private static final int MOST_DEPTH = 200;
    private static final int MOST_BASE_STYLES = 20;
    private static final Set<String> OFF = Set.of("false", "0", "off");

    private final Map<String, Element> styles = new HashMap<>();
    private final StringBuilder text = new StringBuilder();

    /** Those of the paragraph that is being read. They follow it, so that none cuts a line in two. */
    private final List<Element> textBoxes = new ArrayList<>();

    private WordDocument() {}

    static String text(byte[] docx) {
        var document = new WordDocument();
        part(docx, "styles").stream()
                .flatMap(all -> children(all).stream())
                .forEach(style -> document.styles.put(attribute(style, "styleId"), style));
        document.readChildren(part(docx, "document").orElseThrow(() -> new Refusal("docx")), "");
        return document.text.toString();
    }

    private void read(Element element, String paragraphStyle) {
        switch (element.getLocalName()) {
            case "p" -> readParagraph(element);
            case "t" -> append(element, element.getTextContent(), paragraphStyle);
            case "noBreakHyphen" -> append(element, "-", paragraphStyle);
            case "tab" -> text.append(' ');
            case "br", "cr" -> text.append('\n');
            case "txbxContent" -> textBoxes.add(element);
            // A text box is stored twice, the second time for older programs.
            case "AlternateContent" ->
                children(element).stream().findFirst().ifPresent(first -> readChildren(first, paragraphStyle));
            // What was deleted or moved away with changes tracked, the pinyin above a word, and layout.
            case "del", "moveFrom", "rt", "pPr" -> {}
            default -> readChildren(element, paragraphStyle);
        }
    }

    private void readChildren(Element parent, String paragraphStyle) {
        children(parent).forEach(child -> read(child, paragraphStyle));
    }

    private void readParagraph(Element paragraph) {
        readChildren(paragraph, value(paragraph, "pPr", "pStyle").orElse(""));
        boolean runsOn = Stream.of("del", "moveFrom")
                .anyMatch(change -> value(paragraph, "pPr", "rPr", change).isPresent());
        if (!runsOn) {
            text.append('\n');
        }
        List<Element> boxes = List.copyOf(textBoxes);
        textBoxes.clear();
        boxes.forEach(box -> readChildren(box, ""));
    }

    /** Unless it is struck out or hidden. */
    private void append(Element piece, String characters, String paragraphStyle) {
        var run = (Element) piece.getParentNode();
        if (Stream.of("strike", "dstrike", "vanish").noneMatch(effect -> has(effect, run, paragraphStyle))) {
            text.append(characters);
        }
    }

    /** A run's own word counts before its style's, and that before its paragraph's. */
    private boolean has(String effect, Element run, String paragraphStyle) {
        return value(run, "rPr", effect)
                .or(() -> value(run, "rPr", "rStyle").flatMap(style -> inStyle(style, effect, 0)))
                .or(() -> inStyle(paragraphStyle, effect, 0))
                .filter(value -> !OFF.contains(value))
                .isPresent();
    }

    private Optional<String> inStyle(String name, String effect, int depth) {
        Element style = styles.get(name);
        if (style == null || name.isEmpty() || depth > MOST_BASE_STYLES) {
            return Optional.empty();
        }
        return value(style, "rPr", effect)
                .or(() -> value(style, "basedOn").flatMap(base -> inStyle(base, effect, depth + 1)));
    }

    /** Of the element at the end of this path, if there is one. It is an empty text if that gives none. */
    private static Optional<String> value(Element from, String... path) {
        Stream<Element> found = Stream.of(from);
        for (String name : path) {
            found = found.flatMap(parent -> children(parent).stream())
                    .filter(child -> child.getLocalName().equals(name));
        }
        return found.findFirst().map(element -> attribute(element, "val"));
    }

    private static String attribute(Element element, String name) {
        return element.getAttributeNS(element.getNamespaceURI(), name);
    }

    private static List<Element> children(Element parent) {
        var children = new ArrayList<Element>();
        for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child) {
                children.add(child);
            }
        }
        return children;
    }

    private static Optional<Element> part(byte[] docx, String name) {
        try (var zip = new ZipInputStream(new ByteArrayInputStream(docx), ZipNames.PRESCRIBED)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (entry.getName().matches("word/" + name + "\\d*\\.xml")) {
                    var xml = new ByteArrayInputStream(zip.readNBytes(MOST_BYTES));
                    return Optional.of(parser().parse(xml).getDocumentElement());
                }
            }
            return Optional.empty();
        } catch (IOException | SAXException | IllegalArgumentException damaged) {
            throw new Refusal("docx");
        }
    }

    private static DocumentBuilder parser() {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setAttribute("jdk.xml.maxElementDepth", MOST_DEPTH);
            DocumentBuilder parser = factory.newDocumentBuilder();
            // Without a handler it prints its errors, as well as throwing them.
            parser.setErrorHandler(new DefaultHandler());
            return parser;
        } catch (ParserConfigurationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
