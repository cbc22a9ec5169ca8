package tidemark.picture;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tidemark.text.Spelling;
import tidemark.text.Text;

/**
 * An SVG element under construction. Colours are plain attributes, which slide programs understand, and also classes,
 * by which the page's dark theme replaces them.
 */
public final class Svg {
    /** How much wider bold text is. */
    static final double BOLD = 1.14;

    private final String name;
    private final Map<String, String> attributes = new LinkedHashMap<>();
    private final List<Svg> children = new ArrayList<>();
    private String text = "";

    public Svg(String name) {
        this.name = name;
    }

    /** Adds a child, and returns the child. */
    Svg add(String childName) {
        var child = new Svg(childName);
        children.add(child);
        return child;
    }

    public Svg set(String attribute, Object value) {
        attributes.put(attribute, Text.printable(written(value)));
        return this;
    }

    Svg classed(String className) {
        attributes.merge("class", className, (old, added) -> old + " " + added);
        return this;
    }

    Svg fill(Colour colour) {
        return set("fill", colour.hex()).classed("fill-" + Spelling.of(colour));
    }

    Svg stroke(Colour colour, double width) {
        return set("stroke", colour.hex()).set("stroke-width", width).classed("stroke-" + Spelling.of(colour));
    }

    Svg tint(Colour colour, double opacity) {
        return fill(colour).set("fill-opacity", opacity);
    }

    Svg dashed(String pattern) {
        return set("stroke-dasharray", pattern);
    }

    Svg circle(double x, double y, Number radius) {
        return add("circle").set("cx", x).set("cy", y).set("r", radius);
    }

    public Svg rect(double x, double y, double width, double height) {
        Svg rect = add("rect").set("x", x).set("y", y);
        return rect.set("width", Math.max(0, width)).set("height", Math.max(0, height));
    }

    Svg rect(Box box) {
        return rect(box.left(), box.top(), box.width(), box.height());
    }

    /** An unfilled path. Numbers among the parts are coordinates. */
    public Svg path(Object... parts) {
        String outline = Stream.of(parts).map(Svg::written).collect(Collectors.joining(" "));
        return add("path").set("d", outline).set("fill", "none");
    }

    /** Text whose middle is at height y. */
    Svg label(double x, double y, String anchor, int size, String words) {
        Svg label = add("text").set("x", x).set("y", y + 0.35 * size);
        return label.set("text-anchor", anchor).set("font-size", size).text(words);
    }

    Svg text(String words) {
        text = Text.printable(words);
        return this;
    }

    /** How wide a label is at most, without a font to measure it with. The shares are those of DejaVu Sans, which is wide. */
    static double widthOf(String words, int size) {
        return size * Text.printable(words).codePoints().map(Svg::percentOfSize).sum() / 100.0;
    }

    private static int percentOfSize(int letter) {
        if ("iljI.,:;'| ·ftr()[]-/".indexOf(letter) >= 0) {
            return "ftr()[]-/".indexOf(letter) >= 0 ? 42 : 35;
        }
        boolean isWide = letter > '~' || "mwMW@%&".indexOf(letter) >= 0;
        return isWide ? 101 : letter >= 'a' || Character.isDigit(letter) ? 64 : 79;
    }

    private static String written(Object value) {
        return value instanceof Double number ? Double.toString(Math.round(100 * number) / 100.0) : value.toString();
    }

    public String render() {
        var xml = new StringBuilder();
        write(xml);
        return xml.toString();
    }

    private void write(StringBuilder xml) {
        xml.append('<').append(name);
        attributes.forEach((attribute, value) -> {
            String quotable = escaped(value).replace("\"", "&quot;");
            xml.append(' ').append(attribute).append("=\"").append(quotable).append('"');
        });
        xml.append('>').append(children.isEmpty() ? escaped(text) : "\n");
        for (Svg child : children) {
            child.write(xml);
            xml.append('\n');
        }
        xml.append("</").append(name).append('>');
    }

    private static String escaped(String words) {
        return words.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
