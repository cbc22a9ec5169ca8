package tidemark.picture;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import tidemark.answer.Wording;
import tidemark.run.Run;
import tidemark.text.Language;
import tidemark.text.Messages;

/** A picture read back from its SVG, so that a test sees what a reader does and not what the placer was told. */
record Drawing(Element svg) {
    /** Of the run's last steps, as many as the page shows. */
    static Drawing of(Run run, Picture.Shape shape, Language language) {
        StepRange range = StepRange.of(run, new Stretch(Math.max(1, run.size() - 17), run.size()));
        String text = new Picture(Wording.forPage(new Messages(language), run.settings()), run, range).draw(shape);
        try {
            return new Drawing(DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(new InputSource(new StringReader(text)))
                    .getDocumentElement());
        } catch (ParserConfigurationException | SAXException | IOException unreadable) {
            throw new AssertionError(text, unreadable);
        }
    }

    /** The elements of a class in the plot, which leaves out the legend. */
    List<Element> all(String className) {
        return within(within(svg, "plot").get(0), className);
    }

    static List<Element> within(Element parent, String className) {
        NodeList nodes = parent.getElementsByTagName("*");
        return IntStream.range(0, nodes.getLength())
                .mapToObj(at -> (Element) nodes.item(at))
                .filter(each -> is(each, className))
                .toList();
    }

    static boolean is(Element element, String className) {
        return (" " + element.getAttribute("class") + " ").contains(" " + className + " ");
    }

    static Element parentOf(Element element) {
        return (Element) element.getParentNode();
    }

    static String wordsOf(Element label) {
        return label.getTextContent().strip();
    }

    /** The straight pieces of a colour's staircase. */
    List<Box> line(String colour) {
        return all("stroke-" + colour).stream()
                .filter(each -> each.getTagName().equals("path") && !is(each, "leader"))
                .flatMap(path -> piecesOf(path).stream())
                .toList();
    }

    static List<Box> piecesOf(Element path) {
        var pieces = new ArrayList<Box>();
        double x = 0;
        double y = 0;
        for (String command : path.getAttribute("d").split(" (?=[A-Z])")) {
            String[] parts = command.split(" ");
            double toX = "MLH".contains(parts[0]) ? Double.parseDouble(parts[1]) : x;
            double toY = "MLV".contains(parts[0]) ? Double.parseDouble(parts[parts.length - 1]) : y;
            if (!parts[0].equals("M")) {
                pieces.add(new Box(Math.min(x, toX), Math.min(y, toY), Math.max(x, toX), Math.max(y, toY)));
            }
            x = toX;
            y = toY;
        }
        return pieces;
    }

    /** The room that a mark or a label takes. An event takes more with a ring or a square around it. */
    static Box boxOf(Element element) {
        if (is(element, "label")) {
            return boxOf((Element) element.getElementsByTagName("rect").item(0));
        }
        if (is(element, "arrow")) {
            Box upper = piecesOf(element).get(0);
            return new Box(upper.left(), upper.top(), upper.right(), upper.bottom() + upper.height());
        }
        if (element.getTagName().equals("circle")) {
            boolean isRinged = is(element, "halo")
                    && within(parentOf(element), "stroke-lost").stream()
                            .anyMatch(each -> each.getAttribute("r").equals("12")
                                    || each.getAttribute("width").equals("22.0"));
            double size = isRinged ? 26 : 20;
            return Box.around(number(element, "cx"), number(element, "cy"), size, size);
        }
        double left = number(element, "x");
        double top = number(element, "y");
        Box box = new Box(left, top, left + number(element, "width"), top + number(element, "height"));
        return is(element, "dash") ? box.grown(0, 2) : box;
    }

    private static double number(Element element, String attribute) {
        return Double.parseDouble(element.getAttribute(attribute));
    }
}
