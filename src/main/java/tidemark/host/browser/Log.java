package tidemark.host.browser;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import tidemark.screen.Display;
import tidemark.text.Style;
import tidemark.text.Text;

/** What the console has printed since the page last asked: lines with a terminal's colour codes. */
final class Log implements Display {
    /** A page with many more grows slow. Of a flood, the end is what one looks at. */
    private static final int MOST_LINES = 2_000;

    private static final int NARROWEST = 40;

    private final Deque<String> lines = new ArrayDeque<>();
    private final List<String> diagnostics = new ArrayList<>();
    private boolean hasLeftOut;
    private int width = DEFAULT_WIDTH;

    void fit(int columns) {
        width = Math.max(NARROWEST, Math.min(DEFAULT_WIDTH, columns));
    }

    void echo(List<String> typed) {
        typed.forEach(line -> out(Text.of("tidemark> ", Style.DIM).add(line, Style.BOLD)));
    }

    @Override
    public void out(Text line) {
        lines.add(line.render(true));
        if (lines.size() > MOST_LINES) {
            lines.remove();
            hasLeftOut = true;
        }
    }

    @Override
    public void err(Text line) {
        out(line);
        diagnostics.add(lines.getLast());
    }

    /** Of what has been printed, only the diagnostics stay. */
    void dropResults() {
        lines.clear();
        lines.addAll(diagnostics);
        hasLeftOut = false;
    }

    List<String> drain() {
        if (hasLeftOut) {
            lines.addFirst("…");
        }
        List<String> all = List.copyOf(lines);
        diagnostics.clear();
        dropResults();
        return all;
    }

    @Override
    public void flush() {}

    @Override
    public int width() {
        return width;
    }
}
