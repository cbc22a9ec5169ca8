package tidemark.run;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import tidemark.engine.limit.Limits;
import tidemark.text.Refusal;

/**
 * What the host lets a run take: a part of its memory, and time until the user cancels.
 *
 * @param memory all the bytes that the host has
 * @param isCancelled true once for each time that the user has asked to stop
 */
public record Budget(long memory, int mostInputs, BooleanSupplier isCancelled) {
    /** For the few events of a question. */
    public static final Budget UNLIMITED = new Budget(Long.MAX_VALUE, () -> false);

    /** A live window takes about 300 bytes, and a {@code set} has three engines at work. */
    private static final long WINDOW_BYTES = 900;

    private static final int MAX_INPUTS = 50_000_000;

    public Budget(long memory, BooleanSupplier isCancelled) {
        this(memory, MAX_INPUTS, isCancelled);
    }

    /** A browser keeps about 5 MB for a page, and the run is in it as text. */
    public static Budget ofBrowser(BooleanSupplier isCancelled) {
        return new Budget(256 << 20, 20_000, isCancelled);
    }

    /** Long work calls this as it goes. */
    public void checkCancelled() {
        if (isCancelled.getAsBoolean()) {
            throw new CancellationException();
        }
    }

    /** How many windows may be live beside so much journal. */
    public int windowsBeside(long journalBytes) {
        return (int) Math.min(Limits.LIVE_WINDOWS, Math.max(0, bytesFree(journalBytes, 0)) / WINDOW_BYTES);
    }

    /** A run gets three fifths of the memory. The rest is for answers, and for the collector to work in. */
    long bytesFree(long journalBytes, int liveWindows) {
        return memory / 5 * 3 - journalBytes - WINDOW_BYTES * liveWindows;
    }

    void checkRoomForInput(int inputs, long journalBytes, int liveWindows) {
        if (bytesFree(journalBytes, liveWindows) < 0) {
            throw new Refusal("memory", inputs, liveWindows);
        }
        checkMayHold(inputs + 1L);
    }

    public void checkMayHold(long inputs) {
        if (inputs > mostInputs) {
            throw new Refusal("journalFull", mostInputs);
        }
    }
}
