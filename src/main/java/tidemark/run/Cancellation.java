package tidemark.run;

import java.util.concurrent.CancellationException;

/** Ctrl-C interrupts the console's thread, and long work looks for that as it goes. */
public final class Cancellation {
    private Cancellation() {}

    public static void check() {
        if (Thread.interrupted()) {
            throw new CancellationException();
        }
    }
}
