package tidemark.picture;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The marks of events. A key has a shape as well as a colour, and a fate has a form as well as a word. These keys take
 * their marks in order, and all others share one.
 */
record Marks(List<String> keys) {
    private static final int[] CORNERS = {24, 4, 3, 4, 3, 5};
    private static final double[] TURNS = {0, 45, 0, 0, 180, 0};
    private static final double[] SIZES = {7.5, 9.5, 10, 9.5, 10, 9};

    Colour colour(String key) {
        return keys.contains(key) ? Colour.ofKey(keys.indexOf(key)) : Colour.FAINT;
    }

    void event(Svg parent, String key, double x, double y) {
        int index = keys.indexOf(key);
        if (index < 0) {
            otherKey(parent, x, y);
            return;
        }
        var outline = new ArrayList<Object>();
        double size = SIZES[index];
        for (int corner = 0; corner < CORNERS[index]; corner++) {
            double angle = Math.toRadians(TURNS[index] + 360.0 * corner / CORNERS[index]);
            Collections.addAll(
                    outline, corner == 0 ? "M" : "L", x + size * Math.sin(angle), y - size * Math.cos(angle));
        }
        outline.add("Z");
        parent.path(outline.toArray()).fill(colour(key)).stroke(Colour.PAPER, 1.5);
    }

    static void otherKey(Svg parent, double x, double y) {
        parent.circle(x, y, 5.5).fill(Colour.PAPER).stroke(Colour.FAINT, 2.5);
    }

    /** Around an event that one window took and another did not. */
    static void missed(Svg parent, double x, double y) {
        Svg square = parent.rect(x - 11, y - 11, 22, 22).set("fill", "none");
        square.stroke(Colour.LOST, 2.5).dashed("5 3");
    }

    /** An empty ring, struck through. */
    static void filtered(Svg parent, double x, double y) {
        parent.circle(x, y, 7).fill(Colour.PAPER).stroke(Colour.FAINT, 2);
        parent.path("M", x - 8, y + 8, "l 16 -16").stroke(Colour.FAINT, 2);
    }

    static void cross(Svg parent, double x, double y) {
        Object[] cross = {"M", x - 7, y - 7, "l 14 14 m 0 -14 l -14 14"};
        parent.path(cross).stroke(Colour.PAPER, 8).set("stroke-linecap", "round");
        parent.path(cross).stroke(Colour.LOST, 4).set("stroke-linecap", "round");
    }

    /** A small clock face. */
    static void timer(Svg parent, double x, double y, Colour colour) {
        parent.circle(x, y, 8.5).fill(Colour.PAPER).stroke(colour, 2.5).classed("timer");
        parent.path("M", x, y - 5, "v 5 h 4").stroke(colour, 2);
    }

    /** What lies beyond the left edge. */
    static void arrowhead(Svg parent, Box box, Colour colour) {
        parent.path("M", box.left(), box.y(), "L", box.right(), box.top(), "V", box.bottom(), "Z")
                .fill(colour)
                .classed("arrow");
    }

    /** Across a line that runs down. */
    static void dash(Svg parent, Box box, Colour colour) {
        parent.rect(box.left(), box.y() - 2, box.width(), 4).fill(colour).classed("dash");
    }

    static void ring(Svg parent, double x, double y) {
        parent.circle(x, y, 12).set("fill", "none").stroke(Colour.LOST, 2.5);
    }
}
