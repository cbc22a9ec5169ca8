package tidemark.page;

import io.nayuki.qrcodegen.QrCode;
import java.util.List;
import tidemark.picture.Svg;
import tidemark.text.Json;
import tidemark.text.MarkedText;

/**
 * What the projector shows of a class. It names nobody.
 *
 * @param join the line that a student types
 * @param link the students' page, with the code in it
 * @param notice what the class must know about the open question, if anything
 * @param tally empty until the teacher has gone on
 */
public record ClassBoard(
        String join,
        String page,
        String link,
        String count,
        String notice,
        String summary,
        List<Bar> tally,
        String mistake) {
    private static final int QUIET_ZONE = 3;

    public record Bar(String answer, long count, boolean isRight) {
        Json json() {
            return Json.of("answer", MarkedText.printableParts(answer))
                    .and("count", count)
                    .and("right", isRight);
        }
    }

    Json json() {
        return Json.of("join", join)
                .and("page", page)
                .and("qr", qrCode())
                .and("count", count)
                .and("notice", notice)
                .and("summary", summary)
                .and("tally", tally.stream().map(Bar::json))
                .and("mistake", MarkedText.printableParts(mistake));
    }

    /** Black on white in any theme, which is all that some cameras read. */
    private String qrCode() {
        QrCode code = QrCode.encodeText(link, QrCode.Ecc.LOW);
        var squares = new StringBuilder();
        for (int y = 0; y < code.size; y++) {
            for (int x = 0; x < code.size; x++) {
                squares.append(
                        code.getModule(x, y) ? "M" + (x + QUIET_ZONE) + " " + (y + QUIET_ZONE) + "h1v1h-1z" : "");
            }
        }
        int side = code.size + 2 * QUIET_ZONE;
        Svg svg = new Svg("svg").set("xmlns", "http://www.w3.org/2000/svg").set("viewBox", "0 0 " + side + " " + side);
        svg.set("shape-rendering", "crispEdges").set("role", "img").set("aria-label", link);
        svg.rect(0, 0, side, side).set("fill", "#fff");
        svg.path(squares).set("fill", "#000");
        return svg.render();
    }
}
