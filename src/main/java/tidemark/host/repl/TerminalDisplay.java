package tidemark.host.repl;

import java.util.List;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import tidemark.screen.Display;
import tidemark.text.Text;

/** Prints above the prompt, and keeps the status line at the foot of the terminal. */
final class TerminalDisplay implements Display {
    private static final int BUFFER = 32_768;

    private final Terminal terminal;
    private final Prompt prompt;
    private final boolean colour;
    private final StringBuilder pending = new StringBuilder();
    private List<String> status = List.of();
    private String progress = "";
    private List<AttributedString> drawn = List.of();
    private int drawnResizes;
    private Size size;

    TerminalDisplay(Terminal terminal, Prompt prompt, boolean colour) {
        this.terminal = terminal;
        this.prompt = prompt;
        this.colour = colour;
        this.size = terminal.getSize();
    }

    @Override
    public void out(Text line) {
        pending.append(line.render(colour)).append(line.ending());
        if (pending.length() > BUFFER) {
            flush();
        }
    }

    @Override
    public void err(Text line) {
        out(line);
    }

    @Override
    public void flush() {
        size = terminal.getSize();
        drawStatus();
        if (!pending.isEmpty()) {
            prompt.printAbove(pending.toString());
            pending.setLength(0);
        }
    }

    @Override
    public void status(Status now) {
        status = now.lines();
        prompt.follow(now);
    }

    @Override
    public void progress(String text) {
        progress = text;
        drawStatus();
    }

    private void drawStatus() {
        var bar = org.jline.utils.Status.getStatus(terminal);
        if (status.isEmpty() || bar == null) {
            return;
        }
        int resizes = prompt.resizes();
        List<AttributedString> lines = List.of(bar(progress.isEmpty() ? status.get(1) : progress), bar(status.get(0)));
        if (resizes != drawnResizes) {
            // JLine draws only what differs from what it believes is there.
            prompt.draw(() -> bar.update(List.of(bar("."), bar("."))));
        }
        if (resizes != drawnResizes || !lines.equals(drawn)) {
            prompt.draw(() -> bar.update(lines));
        }
        drawn = lines;
        drawnResizes = resizes;
    }

    private AttributedString bar(String line) {
        String text =
                Text.of(" " + Text.clip(line, width() - 2)).padTo(width() - 1).toString();
        return new AttributedString(text, colour ? AttributedStyle.INVERSE : AttributedStyle.DEFAULT);
    }

    /** A dumb terminal reports a size of 0 by 0. */
    @Override
    public int width() {
        return size.getColumns() > 0 ? Math.max(40, size.getColumns()) : DEFAULT_WIDTH;
    }

    @Override
    public int height() {
        return size.getRows() > 0 ? size.getRows() : DEFAULT_HEIGHT;
    }

    @Override
    public boolean isLive() {
        return true;
    }
}
