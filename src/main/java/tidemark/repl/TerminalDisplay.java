package tidemark.repl;

import java.util.List;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.jline.utils.Status;
import tidemark.console.Display;
import tidemark.view.Text;

/** Prints above the prompt, and keeps the status line at the foot of the terminal. */
final class TerminalDisplay implements Display {
    private static final int BUFFER = 32_768;

    private final Terminal terminal;
    private final Prompt prompt;
    private final boolean colour;
    private final StringBuilder pending = new StringBuilder();
    private List<String> status = List.of();
    private String progress = "";
    private String drawn = "";
    private Size size;

    TerminalDisplay(Terminal terminal, Prompt prompt, boolean colour) {
        this.terminal = terminal;
        this.prompt = prompt;
        this.colour = colour;
        this.size = terminal.getSize();
    }

    @Override
    public void out(Text line) {
        pending.append(line.render(colour)).append('\n');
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
    public void status(List<String> lines) {
        status = lines;
    }

    @Override
    public void lesson(boolean isOpen, boolean isPlaying) {
        prompt.onLesson(isOpen, isPlaying);
    }

    @Override
    public void progress(String text) {
        progress = text;
        drawStatus();
    }

    /** One line where it all fits, and two where it does not. */
    private void drawStatus() {
        Status bar = Status.getStatus(terminal);
        if (status.isEmpty() || bar == null) {
            return;
        }
        String settings = progress.isEmpty() ? status.get(1) : progress;
        String whole = settings + " · " + status.get(0);
        if (drawn.equals(whole + size)) {
            return;
        }
        drawn = whole + size;
        List<String> lines =
                width() >= 110 && Text.widthOf(whole) < width() ? List.of(whole) : List.of(settings, status.get(0));
        prompt.draw(() -> bar.update(lines.stream().map(this::bar).toList()));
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
