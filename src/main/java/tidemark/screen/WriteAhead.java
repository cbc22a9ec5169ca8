package tidemark.screen;

import java.util.ArrayList;
import java.util.List;
import tidemark.text.Text;

/** Holds lines back until the journal is on disk, so that no row is ever seen that {@code --resume} would lack. */
final class WriteAhead implements Display {
    private static final int HELD = 1_000;

    private final Display display;
    private final Runnable writeJournal;
    private final List<Runnable> held = new ArrayList<>();

    WriteAhead(Display display, Runnable writeJournal) {
        this.display = display;
        this.writeJournal = writeJournal;
    }

    @Override
    public void out(Text line) {
        hold(() -> display.out(line));
    }

    @Override
    public void err(Text line) {
        hold(() -> display.err(line));
    }

    @Override
    public void refusal(Text line) {
        hold(() -> display.refusal(line));
    }

    @Override
    public void fault(RuntimeException bug) {
        display.fault(bug);
    }

    private void hold(Runnable printing) {
        held.add(printing);
        if (held.size() == HELD) {
            flush();
        }
    }

    @Override
    public void flush() {
        writeJournal.run();
        held.forEach(Runnable::run);
        held.clear();
        display.flush();
    }

    @Override
    public int width() {
        return display.width();
    }

    @Override
    public int height() {
        return display.height();
    }

    @Override
    public boolean isLive() {
        return display.isLive();
    }

    @Override
    public void status(Status status) {
        display.status(status);
    }

    @Override
    public void progress(String text) {
        display.progress(text);
    }
}
